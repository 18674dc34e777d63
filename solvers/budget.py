"""How long a search may run."""

import math
from dataclasses import dataclass
from time import monotonic
from typing import Self


@dataclass(frozen=True)
class Budget:
    """A deadline. A kernel has no clock, so it runs in slices of counted steps and asks between them."""

    deadline: float = math.inf

    @classmethod
    def of(cls, seconds: float) -> Self:
        return cls(monotonic() + seconds)

    def share(self, fraction: float) -> "Budget":
        """A part of the time that is left."""
        return Budget.of(fraction * (self.deadline - monotonic()))

    @property
    def spent(self) -> bool:
        return monotonic() >= self.deadline


UNLIMITED = Budget()
