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

    @property
    def spent(self) -> bool:
        return monotonic() >= self.deadline


UNLIMITED = Budget()
