"""How long a search may run, and how much it may hold."""

import math
from dataclasses import dataclass, replace
from time import monotonic
from typing import Self

LONG_PAGE = 1_000  # Listing or drawing more answers is costly, however soon they were found.


@dataclass(frozen=True)
class Budget:
    """The time and memory that a search may use.

    A kernel has no clock, so it runs in slices of counted steps and asks the budget between them.
    """

    deadline: float = math.inf
    memory: float = math.inf  # In bytes.

    @staticmethod
    def now() -> float:
        return monotonic()

    @classmethod
    def of(cls, seconds: float, memory: float = math.inf) -> Self:
        return cls(cls.now() + seconds, memory)

    @property
    def spent(self) -> bool:
        return self.now() >= self.deadline

    def give_way(self) -> None:
        """Let other work go first. This does nothing here; a server's budget may pause the search, or end it."""

    def spend(self, steps: int) -> None:
        """Report work that was done, in steps of about a microsecond, and give way. A deal's `Effort` adds them up."""
        self.give_way()

    def wait_for_turn(self) -> None:
        """Call this before work that is sure to be costly, so that any wait comes while little memory is held."""

    def share(self, fraction: float) -> "Budget":
        """A budget with this fraction of the time that is left."""
        now = self.now()
        return replace(self, deadline=now + fraction * (self.deadline - now))

    def unhurried(self) -> "Budget":
        """This budget with no limits, for work that is bounded in some other way."""
        return replace(self, deadline=math.inf, memory=math.inf)


UNLIMITED = Budget()
