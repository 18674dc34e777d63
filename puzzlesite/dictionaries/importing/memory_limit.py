"""Work on a word list, in a process of its own that is stopped if it grows too large or runs too long.

A small file can unpack into gigabytes in more ways than any reader could check for, so none does.
"""

import ctypes
import gc
import logging
import multiprocessing
import os
import signal
import sys
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from typing import Any, NamedTuple, TypeVar

import django
import psutil
from django.apps import apps
from django.utils import translation

from puzzlesite.dictionaries.importing.reading.report import Report, shortened
from puzzlesite.dictionaries.wordlist import CannotPublish
from solvers.messages import gettext

log = logging.getLogger(__name__)

PR_SET_PDEATHSIG = 1
MEMORY = 550_000_000  # Bytes, beyond the size of the process that watches. A forked one starts by sharing that.
FREE_WORDS, BYTES_A_WORD = 500_000, 500  # Each word past so many earns more,
MILLION, CEILING = 1_000_000, 950_000_000  # but a list of under a million is held to this, shared pages and all.
SECONDS, HEARTBEAT = 600, 1
GLANCE = 0.005  # Seconds, in which a process can take only some megabytes.
START = "fork" if sys.platform == "linux" else "spawn"  # Forking spares a second of imports, where it is safe.


class Status(NamedTuple):
    percent: int
    step: str
    report: Report  # So far.


class Failure(NamedTuple):
    """An error that nobody foresaw."""

    error: str
    place: str


Tell = Callable[[Status], None]
Result = TypeVar("Result")


def run(work: Callable[[Tell], Result], tell: Tell = lambda _: None) -> Result:
    """`work` must be fit to pickle, and leave the database alone. Whatever `tell` raises stops it."""
    context: Any = multiprocessing.get_context(START)
    ours, theirs = context.Pipe()
    child = context.Process(target=_work, args=(work, translation.get_language(), ours, theirs))
    child.start()
    theirs.close()
    try:
        result: Result = _watch(psutil.Process(child.pid), ours, tell)
        return result
    finally:
        child.kill()
        child.join()
        ours.close()
        if child.exitcode not in (0, -9, -15):  # Those are an end, and a kill on each platform.
            log.error("The process that read a word list died with the code %s.", child.exitcode)


def _work(work: Callable[[Tell], object], language: str | None, unused: Connection, pipe: Connection) -> None:
    gc.disable()  # Millions of words make no cycles, so looking for them is a waste.
    unused.close()  # So that the next message fails if the watcher has been killed.
    if sys.platform == "linux":  # There, this process need not wait for its next message.
        ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGKILL)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)  # A library that is refused memory has its own say as it dies.
    try:
        if not apps.ready:  # A process that is spawned inherits neither the translations nor the language.
            django.setup()
        with translation.override(language):
            pipe.send(work(pipe.send))
    except CannotPublish as refusal:
        pipe.send(refusal)
    except MemoryError:
        pass
    except BaseException as error:
        last = traceback.extract_tb(error.__traceback__)[-1]
        pipe.send(Failure(repr(error), f"{last.filename}:{last.lineno}"))


def _watch(child: psutil.Process, pipe: Connection, tell: Tell) -> Any:
    """The last progress is told again now and then, so that a long step can be cancelled, and is seen to be alive."""
    deadline, words = time.monotonic() + SECONDS, 0
    status, next_told = None, 0.0
    own_size = psutil.Process().memory_info().rss
    with suppress(EOFError):  # It has died, as a process does that asks for more than the machine has.
        while _size_of(child) < _allowance(own_size, words):
            if time.monotonic() > deadline:
                raise CannotPublish(gettext("The list took over {limit} minutes to read.", limit=SECONDS // 60))
            if pipe.poll(GLANCE):
                match message := pipe.recv():
                    case Status():
                        status, next_told, words = message, 0, max(words, message.report.kept)
                    case Failure(error, place):
                        log.error("Work on a word list failed at %s: %s", place, error)
                        cause = gettext("The work failed, and nothing has changed: {error}.")
                        raise CannotPublish(cause.format(error=shortened(error, 200)))
                    case CannotPublish():
                        raise message
                    case _:
                        return message
            if status and time.monotonic() > next_told:
                with _paused(child):  # Nothing watches it meanwhile.
                    tell(status)
                next_told = time.monotonic() + HEARTBEAT
    cause = gettext(
        "The list needs more memory than its words are allowed. A spreadsheet may have a stray cell far from the rest, "
        "or the words or definitions may be very long. Try it as plain text, or in parts."
    )
    raise CannotPublish(cause)


def _allowance(watcher_size: int, words: int) -> int:
    earned = watcher_size + MEMORY + BYTES_A_WORD * max(words - FREE_WORDS, 0)
    return min(earned, CEILING) if words < MILLION else earned


@contextmanager
def _paused(child: psutil.Process) -> Iterator[None]:
    with suppress(psutil.Error):
        child.suspend()
    yield
    with suppress(psutil.Error):
        child.resume()


def _size_of(child: psutil.Process) -> int:
    try:
        return int(child.memory_info().rss)
    except psutil.Error:  # It has ended, and its last message is waiting.
        return 0
