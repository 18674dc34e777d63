"""Every hand that some tiles hold, a hand being a multiset of them, and the values that each makes."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from math import prod

import numpy as np

from solvers.budget import Budget
from solvers.jit import Bytes, Ints
from solvers.numbers import kernel, marking

LONGEST_SPARE_ROW = 1 << 20  # Beyond this, clearing rows can cost more than growing the hands.


@dataclass(frozen=True)
class HandTable:
    """Hands, numbered smallest first, and the ways to split each. It depends only on how many copies each tile has."""

    counts: Ints  # A row a hand: how many it holds of each different tile.
    firsts: list[int]  # The first hand of each size, and the end of the last.
    splits: kernel.Splits


@lru_cache(maxsize=300)
def hand_table(copies: tuple[int, ...], largest: int) -> HandTable:
    """List every hand of up to `largest` tiles, given how many copies each different tile has.

    A hand's code is its counts as a mixed-radix number, so the codes of its two parts add up to its own.
    """
    units = np.cumprod([1, *(count + 1 for count in copies)])
    number_of = np.zeros(units[-1], np.int64)
    hands: list[tuple[int, ...]] = [()]
    counts, firsts, parts, part_counts = [], [0, 0], [], []
    for size in range(1, largest + 1):
        hands = [
            (*hand, tile)
            for hand in hands
            for tile in range(hand[-1] if hand else 0, len(copies))
            if hand.count(tile) < copies[tile]
        ]
        members = np.array(hands)
        counts.append((members[:, :, None] == np.arange(len(copies))).sum(axis=1))
        subsets = np.arange(1, 1 << size)[:, None] >> np.arange(size) & 1
        codes = np.sort(units[members] @ subsets.T)
        whole = codes[:, -1:]
        number_of[whole[:, 0]] = firsts[-1] + np.arange(len(hands))
        firsts.append(firsts[-1] + len(hands))
        distinct = (np.diff(codes, prepend=0) > 0) & (2 * codes <= whole)
        # The smaller hand goes first, so that the kernels' inner loops are the long ones.
        parts.append(np.sort(number_of[np.column_stack([codes[distinct], (whole - codes)[distinct]])]))
        part_counts.append(distinct.sum(axis=1))
    splits = np.concatenate(parts), np.cumsum(np.concatenate([[0], *part_counts]))
    return HandTable(np.concatenate(counts), firsts, splits)


def whole_numbers(tiles: Iterable[int]) -> list[int]:
    """The tiles as Python's integers, which do not overflow as NumPy's do. Each must be positive and whole."""
    given = list(tiles)
    if (whole := list(map(int, given))) != given or min(whole, default=0) < 1:
        raise ValueError("There must be at least one tile, and every tile must be a positive whole number.")
    return whole


class Hands:
    """The values of the hands of up to `largest` tiles, as far as they can matter to a result of at most `high`."""

    def __init__(self, tiles: Iterable[int], high: int, largest: int | None = None) -> None:
        tiles = sorted(whole_numbers(tiles))
        different = [*dict.fromkeys(tiles)]
        self.high, self.largest = int(high), largest or len(tiles)
        self.table = hand_table(tuple(map(tiles.count, different)), self.largest)

        bound = (self.high + 1) * prod([tile + 1 for tile in tiles[-self.largest :]])
        too_large = bound >= 4**kernel.VALUE_BITS / 1.01 or tiles[-1] > 2**53
        if too_large or self.table.firsts[-2] >= 1 << 63 - kernel.VALUE_BITS:
            raise ValueError("These tiles are too many or too large to be worked exactly.")
        self.tiles = np.array(different)
        self._caps = kernel.caps(self.table.counts, self.tiles, float(bound))

        self._values = np.empty(16_000)
        self._values[: len(different)] = self.tiles
        self._starts = np.arange(self.table.firsts[-1] + 1)
        self._grown = len(different)
        self._seen = np.zeros(1 << min(2 * self.largest, 16), np.int64)

    def of_size(self, size: int) -> range:
        return range(self.table.firsts[size], self.table.firsts[size + 1])

    def exceeds(self, budget: Budget) -> bool:
        """Whether the time is up, or the values so far fill half of the memory that is allowed."""
        return budget.spent or 2 * self._values.itemsize * int(self._starts[self._grown]) > budget.memory

    def grow(self, stop: int) -> None:
        """Work out the values of every hand before this one."""
        while self._grown < stop:
            scratch = self._values, self._starts, self._seen
            self._grown = kernel.grow(self.table.splits, self._grown, stop, self._caps, *scratch)
            if self._grown < stop:
                filled, self._values = self._values[: self._starts[self._grown]], np.empty(4 * len(self._values))
                self._values[: len(filled)] = filled

    def values(self, hands: range) -> Ints:
        """What these hands make, up to `high`."""
        self.grow(hands.stop)
        values = self._values[self._starts[hands.start] : self._starts[hands.stop]]
        return values[values <= self.high].astype(np.int64)

    def made(self, hands: range) -> Bytes:
        """A row a hand, marking each value up to `high` that it or a part of it makes. Only the parts need be grown."""
        if self.high > marking.HIGHEST_MARKED:
            raise ValueError(f"Values above {marking.HIGHEST_MARKED:,} cannot be marked.")
        made = np.zeros((len(hands), self.high + 2), np.uint8)
        marking.mark(self.table.splits, hands.start, hands.stop, self._values, self._starts, made)
        if hands.start < len(self.tiles):
            made[range(len(hands)), np.minimum(self.tiles[hands], self.high + 1)] = 1
        made[:, 0] = 0
        return made[:, :-1]

    def made_by_all(self) -> Bytes:
        """The row of `made` for the hand of every tile."""
        if self.largest < 3 or self.high * int(self.tiles[-1]) > LONGEST_SPARE_ROW:
            whole = self.of_size(self.largest)
            self.grow(whole.start)
            return self.made(whole).ravel()
        self.grow(grown := self.of_size(self.largest - 1).start)
        row = np.zeros(self.high + 2, np.uint8)
        marking.mark_all(self.table.splits, grown, self._values, self._starts, row)
        row[0] = 0
        return row[:-1]

    def last_steps(self, hand: int, value: int) -> list[tuple[int, ...]]:
        return sorted(set(kernel.last_steps(self.table.splits, hand, float(value), self._values, self._starts)))
