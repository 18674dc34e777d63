"""Work that is too heavy for a web worker, sent out to a command in a process of its own."""

import logging
import subprocess
import sys
import time
from contextlib import suppress
from threading import Event, Lock, Semaphore, Thread

import psutil

from puzzlesite.web.admission import spare_the_connection

log = logging.getLogger(__name__)

PROGRAM = sys.executable, "-m", "puzzlesite"
REST = 60  # Seconds before an errand that failed is tried again.

_under_way: dict[str, Event] = {}
_resting: set[str] = set()
_one_at_a_time = Lock()
_places_to_wait = Semaphore(2)  # The worker's other threads go on serving.


def run(arguments: list[str], given: bytes = b"") -> bool:
    """Whether the command succeeded."""
    return not subprocess.run([*PROGRAM, *arguments], input=given).returncode


def launch(arguments: list[str]) -> subprocess.Popen[bytes]:
    """A command that runs on beside the site, and gives way to it."""
    process = subprocess.Popen([*PROGRAM, *arguments], stdin=subprocess.DEVNULL)
    with suppress(psutil.Error):
        psutil.Process(process.pid).nice(getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 10))
    Thread(target=process.wait, daemon=True).start()  # Or it would linger in the list of processes.
    return process


def is_under_way(name: str) -> bool:
    return name in _under_way


def has_failed(name: str) -> bool:
    return name in _resting


def start(name: str, arguments: list[str], given: bytes) -> None:
    """Run a command in the background, unless one of this name is under way."""

    def see_it_through() -> None:
        try:
            with _one_at_a_time:
                if not run(arguments, given):
                    _resting.add(name)
            ended.set()
            if has_failed(name):
                log.error("%s failed for %s. It will be tried again when next needed.", arguments[0], name)
                time.sleep(REST)
        finally:
            _resting.discard(name)
            del _under_way[name]

    if _under_way.setdefault(name, ended := Event()) is ended:
        Thread(target=see_it_through, daemon=True).start()


def wait_for(name: str, seconds: float) -> None:
    """Returns at once if others are waiting already."""
    if (ended := _under_way.get(name)) and _places_to_wait.acquire(blocking=False):
        try:
            spare_the_connection()
            ended.wait(seconds)
        finally:
            _places_to_wait.release()
