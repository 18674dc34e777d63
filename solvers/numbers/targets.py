"""Which targets some tiles can make."""

from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import combinations
from math import prod

import numpy as np

from solvers.budget import Budget
from solvers.fields import Number, Params
from solvers.jit import Bytes
from solvers.lexicon import Lexicon
from solvers.messages import gettext, gettext_lazy
from solvers.numbers.hands import Hands, whole_numbers
from solvers.numbers.marking import HIGHEST_MARKED
from solvers.numbers.notation import DEALT, LARGE, LARGEST_TARGET, SMALL, read_tiles

LOW = Number("low", gettext_lazy("Lowest target"), low=1, high=LARGEST_TARGET, default=100)
HIGH = Number("high", gettext_lazy("Highest target"), low=1, high=LARGEST_TARGET, default=999)


@dataclass(frozen=True)
class TargetMap:
    low: int
    high: int
    reachable: tuple[int, ...]
    tiles_needed: tuple[int, ...]  # For each of those.
    complete: bool


def reachable(tiles: Iterable[int], low: int = 100, high: int = 999) -> set[int]:
    """The targets from `low` to `high` that the tiles can make exactly."""
    if not (tiles := list(tiles)) or high < max(low, 1):
        return set()
    if high > HIGHEST_MARKED:
        return _reachable_afar(whole_numbers(tiles), int(low), int(high))
    low = max(low, 0)
    made = Hands(tiles, high).made_by_all()[low:]
    return set((made.nonzero()[0] + low).tolist())


def _reachable_afar(tiles: list[int], low: int, high: int) -> set[int]:
    """`reachable`, for targets too high to mark in a row. Few of them can be made, so the values are listed."""
    hands = Hands(tiles, min(high, prod(tile + 1 for tile in tiles)))
    values = hands.values(range(hands.of_size(len(tiles)).stop))
    return set(values[values >= low].tolist())


def census(low: int = 100, high: int = 999, threads: int = 1) -> dict[tuple[int, ...], int]:
    """For each of the show's 13,243 selections, how many targets it can make. Selections share their parts' values."""
    if high > HIGHEST_MARKED:
        every = sorted(set(combinations(sorted(SMALL + LARGE), DEALT)))
        return {tiles: len(reachable(tiles, low, high)) for tiles in every}
    hands = Hands(SMALL + LARGE, max(high, 0), largest=DEALT)
    selections = hands.of_size(DEALT)
    hands.grow(selections.start)

    def count(start: int) -> list[int]:
        return list(np.count_nonzero(hands.made(selections[start : start + 64])[:, max(low, 0) :], axis=1).tolist())

    with ThreadPoolExecutor(threads) as pool:
        counts = [each for batch in pool.map(count, range(0, len(selections), 64)) for each in batch]
    tiles = np.repeat(np.tile(hands.tiles, len(selections)), hands.table.counts[selections.start :].ravel())
    return dict(zip(map(tuple, tiles.reshape(-1, DEALT).tolist()), counts, strict=True))


def fewest_tiles(hands: Hands, wanted: slice, budget: Budget) -> tuple[Bytes, bool]:
    """For each value, the fewest tiles that make it, or 0; and whether there was time. Six tiles always have time.

    The search stops once all the wanted values are made.
    """
    fewest = np.zeros(hands.high + 1, np.uint8)
    for size in range(1, hands.largest + 1):
        every = hands.of_size(size)
        for batch in [every] if size < DEALT else (range(hand, hand + 1) for hand in every):
            if hands.largest > DEALT and size >= DEALT and hands.exceeds(budget):
                return fewest, False
            values = hands.values(batch) if size < hands.largest else np.flatnonzero(hands.made(batch))
            fewest[values[fewest[values] == 0]] = size
        if fewest[wanted].all():
            break
    return fewest, True


def map_targets(params: Params, lexicon: Lexicon, budget: Budget) -> TargetMap:
    tiles, low, high = read_tiles(params), LOW.value(params), HIGH.value(params)
    if low > high:
        raise LOW.error(gettext("The lowest target, {low}, is above the highest, {high}.", low=low, high=high))
    fewest, complete = fewest_tiles(Hands(tiles, high), slice(low, None), budget)
    made = np.flatnonzero(fewest[low:]) + low
    return TargetMap(low, high, tuple(made.tolist()), tuple(fewest[made].tolist()), complete)
