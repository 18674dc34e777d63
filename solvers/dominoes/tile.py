"""A domino."""

from collections.abc import Iterable
from itertools import combinations_with_replacement
from typing import NamedTuple

from solvers.kind.layout import Piece

Tile = tuple[int, int]


class Domino(NamedTuple):
    left: int
    right: int

    def __str__(self) -> str:
        return f"{self.left}-{self.right}"

    @property
    def piece(self) -> Piece:
        return Piece(str(self), pips=self)


def whole_set(highest: int) -> list[Domino]:
    """Every tile up to the double of `highest`, once."""
    return [Domino(*pair) for pair in combinations_with_replacement(range(highest + 1), 2)]


def upright(tile: Tile) -> Domino:
    """A tile with its lower number first, so that 5-3 and 3-5 compare equal."""
    return Domino(*sorted(tile))


def pips(tiles: Iterable[Tile]) -> int:
    return sum(map(sum, tiles))
