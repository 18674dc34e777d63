"""A domino, and the pattern of its pips."""

from collections.abc import Iterable
from functools import cache
from itertools import combinations_with_replacement
from typing import NamedTuple

from solvers.kind.layout import Piece, Spot

Tile = tuple[int, int]

# The rows of each face. `o` is a pip, and a row's marks are spread evenly across it.
FACES = [
    ".",
    "o",
    "..o ... o..",
    "..o .o. o..",
    "o.o ... o.o",
    "o.o .o. o.o",
    "ooo ... ooo",
    "ooo .o. ooo",
    "ooo o.o ooo",
    "ooo ooo ooo",
    "oooo o..o oooo",
    "oooo ooo oooo",
    "oooo oooo oooo",
    "oooo o..o ooo oooo",
    "oooo ooo ooo oooo",
    "oooo oooo ooo oooo",
    "oooo oooo oooo oooo",
    "oooo ooo ooo ooo oooo",
    "oooo ooo oooo ooo oooo",
]


class Domino(NamedTuple):
    left: int
    right: int

    def __str__(self) -> str:
        return f"{self.left}-{self.right}"

    @property
    def piece(self) -> Piece:
        return Piece(str(self), squares=2, spots=_spots(self.left, 50) + _spots(self.right, 150))


def whole_set(highest: int) -> list[Domino]:
    """Every tile up to the double of `highest`, once."""
    return [Domino(*pair) for pair in combinations_with_replacement(range(highest + 1), 2)]


def upright(tile: Tile) -> Domino:
    """A tile with its lower number first, so that 5-3 and 3-5 compare equal."""
    return Domino(*sorted(tile))


def pips(tiles: Iterable[Tile]) -> int:
    return sum(map(sum, tiles))


@cache
def _spots(number: int, centre: int) -> tuple[Spot, ...]:
    rows = FACES[number].split()
    across, radius = (26, 9) if number <= 9 else (20, 7)
    down = min(26, 68 // max(len(rows) - 1, 1))
    return tuple(
        Spot(centre + across * (2 * x + 1 - len(row)) // 2, 50 + down * (2 * y + 1 - len(rows)) // 2, radius)
        for y, row in enumerate(rows)
        for x, mark in enumerate(row)
        if mark == "o"
    )
