"""Keeping costly searches from taking all of a worker's threads.

Nobody can tell that a search is costly until it has run for a while. So every request gets a little CPU time freely,
and a search that outlasts it needs one of a few permits to go on. It is stopped the next time that it asks its budget.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from threading import Semaphore
from time import thread_time

from django.conf import settings
from django.db import connection

from puzzlesite.web.refusals import Refusal
from solvers.budget import Budget
from solvers.messages import later

THREADS = 8  # A worker's. Granian would start hundreds, each with its own database connection.
FREE_SECONDS, LONGEST_WAIT = 0.015, 0.25

_permits = Semaphore(2)
_places_to_wait = Semaphore(2)


class Overloaded(Refusal):
    title = later("The site is busy")
    message = later("Too many long searches are running. Try again in a moment.")
    retry_after = 2


def spare_the_connection() -> None:
    """Before slow work, hand a pooled database connection back. The next query takes one again."""
    if not connection.in_atomic_block:
        connection.close_if_unusable_or_obsolete()


@dataclass
class Visit:
    began: float
    has_permit: bool = False

    def go_on(self) -> None:
        if self.has_permit or thread_time() - self.began < FREE_SECONDS:
            return
        spare_the_connection()
        if _places_to_wait.acquire(blocking=False):
            self.has_permit = _permits.acquire(timeout=LONGEST_WAIT)
            _places_to_wait.release()
        if not self.has_permit:
            raise Overloaded


_visit = ContextVar[Visit | None]("visit", default=None)


@contextmanager
def admitted() -> Iterator[None]:
    """The span of one request."""
    token = _visit.set(visit := Visit(thread_time()))
    try:
        yield
    finally:
        _visit.reset(token)
        if visit.has_permit:
            _permits.release()


class SharedBudget(Budget):
    @property
    def spent(self) -> bool:
        if super().spent:
            return True
        self.give_way()
        return False

    def give_way(self) -> None:
        if visit := _visit.get():
            visit.go_on()


def budget(share: float = 1) -> Budget:
    """What the operator allows one search, or a share of its time."""
    return SharedBudget.of(share * settings.SEARCH_SECONDS, settings.SEARCH_MEGABYTES * 1e6)
