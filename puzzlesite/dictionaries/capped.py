"""Work on a word list, in a process of its own that is stopped if it grows too large or runs too long.

A small file can unpack into gigabytes in more ways than any reader could check for, so none does.
"""

import gc
import multiprocessing
import os
import sys
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any, NamedTuple, TypeVar

import psutil

from puzzlesite.dictionaries.reading.report import Report
from puzzlesite.dictionaries.wordlist import CannotPublish
from solvers.messages import gettext

MEMORY = 550_000_000  # Bytes, beyond the size of the process that watches. The two together stay under a gigabyte.
FREE_WORDS, BYTES_A_WORD = 1_000_000, 500  # Each word past so many earns more.
SECONDS = 600
GLANCE = 0.005  # Seconds, in which a process can take only some megabytes.
START = "fork" if sys.platform == "linux" else "spawn"  # Forking spares a second of imports, where it is safe.


class Progress(NamedTuple):
    percent: int
    step: str
    report: Report  # So far.


Tell = Callable[[Progress], None]
Result = TypeVar("Result")


def run(work: Callable[[Tell], Result], tell: Tell = lambda _: None) -> Result:
    """`work` must be fit to pickle, and leave the database alone. Whatever `tell` raises stops it."""
    context: Any = multiprocessing.get_context(START)
    ours, theirs = context.Pipe()
    child = context.Process(target=_work, args=(work, ours, theirs))
    child.start()
    theirs.close()
    try:
        result: Result = _watch(psutil.Process(child.pid), ours, tell)
        return result
    finally:
        child.kill()
        child.join()
        ours.close()


def _work(work: Callable[[Tell], object], unused: Connection, pipe: Connection) -> None:
    gc.disable()  # Millions of words make no cycles, so looking for them is a waste.
    unused.close()  # So that the next message fails if the watcher has been killed.
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)  # A library that is refused memory has its own say as it dies.

    def tell(progress: Progress) -> None:
        pipe.send(progress)
        pipe.recv()  # Nothing watches this process while the other records that.

    try:
        pipe.send(work(tell))
    except CannotPublish as refusal:
        pipe.send(refusal)
    except MemoryError:
        pass
    except BaseException:
        pipe.send(RuntimeError(traceback.format_exc()))


def _watch(child: psutil.Process, pipe: Connection, tell: Tell) -> Any:
    deadline, words = time.monotonic() + SECONDS, 0
    allowed = psutil.Process().memory_info().rss + MEMORY
    with suppress(EOFError):  # It has died, as a process does that asks for more than the machine has.
        while _size_of(child) < allowed + BYTES_A_WORD * max(words - FREE_WORDS, 0):
            if time.monotonic() > deadline:
                raise CannotPublish(gettext("The list took over {limit} minutes to read.", limit=SECONDS // 60))
            if not pipe.poll(GLANCE):
                continue
            match message := pipe.recv():
                case Progress():
                    words = max(words, message.report.kept)
                    tell(message)
                    pipe.send(None)
                case Exception():
                    raise message
                case _:
                    return message
    cause = gettext(
        "The list needs more memory than its words are allowed. A spreadsheet may have a stray cell far from the rest, "
        "or the words may be very long. Try it as plain text, or in parts."
    )
    raise CannotPublish(cause)


def _size_of(child: psutil.Process) -> int:
    try:
        return int(child.memory_info().rss)
    except psutil.Error:  # It has ended, and its last message is waiting.
        return 0
