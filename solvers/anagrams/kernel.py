"""The search for sets of groups that use up a bag of letters.

Some word must use the rarest letter that is left, so only those groups are tried at each level, and never one that
comes before the last choice. That finds each set once. Each level passes on only the groups that still fit, and the
last word is looked up instead of searched for.
"""

import numpy as np
from numpy.typing import NDArray

from solvers.jit import Ints, count_bits, kernel, lowest_bit

STEPS_A_SLICE = 3_000_000
COUNTLESS = 1 << 62  # Stands for any number of ways that a machine word might not hold.
# The columns of a level: its place in its candidates and their count; the bag that is left; and, of the words chosen
# above it, their cost, the ways to pick them from their groups, the last group, and how many times running that came.
PLACE, COUNT, CODE, MASK, COST, WAYS, GROUP, REPEATS = range(8)

Rows = NDArray[np.int32]


@kernel
def _slot(table: Rows, codes: Ints, code: int) -> int:
    """Where a code is in an open hash table of groups, or else where it would go."""
    slot = code * 0x2545F4914F6CDD1D >> 36 & (len(table) - 1)
    while table[slot] >= 0 and codes[table[slot]] != code:
        slot = (slot + 1) & (len(table) - 1)
    return slot


@kernel
def fill_table(table: Rows, codes: Ints) -> None:
    for group in range(len(codes)):
        table[_slot(table, codes, codes[group])] = group


@kernel
def search(
    groups: tuple[Ints, Ints, Ints, Ints, Ints, Rows, Ints],
    progress: tuple[Ints, Rows, int],
    ceiling: int,
    keep_below: int,
    kept: Rows,
) -> tuple[int, int, int]:
    """Search for one slice of steps, writing the sets that cost less than `keep_below` to `kept`.

    Sets that must cost over `ceiling` are skipped. Returns the depth to go on from (negative when done), the anagrams
    counted, and the rows written.
    """
    codes, masks, sizes, costs, runs, table, cheapest = groups
    levels, candidates, depth = progress
    steps, total, written = 0, 0, 0
    while depth >= 0 and steps < STEPS_A_SLICE and written < len(kept) and total < COUNTLESS:
        steps += 8
        place, bag = levels[depth, PLACE], levels[depth, MASK]
        if place == levels[depth, COUNT] or not masks[candidates[depth, place]] & bag & -bag:
            depth -= 1
            continue
        levels[depth, PLACE] += 1
        group = candidates[depth, place]
        cost, code = levels[depth, COST] + costs[group], levels[depth, CODE] - codes[group]
        words_left = len(candidates) - depth - 1
        if cost + cheapest[words_left, count_bits(bag) - count_bits(masks[group])] > ceiling:
            continue
        last = table[_slot(table, codes, code)] if code and words_left == 1 else group
        if last < group:
            continue

        below = depth + 1
        repeats = levels[depth, REPEATS] + 1 if group == levels[depth, GROUP] else 1
        ways, choices = levels[depth, WAYS], sizes[group] + repeats - 1
        ways = ways * choices // repeats if float(ways) * choices < COUNTLESS else COUNTLESS
        levels[below, GROUP], levels[below, REPEATS], levels[below, WAYS] = group, repeats, ways
        if not code:
            total += ways
            if cost < keep_below:
                for column in range(1, kept.shape[1]):
                    kept[written, column] = levels[column, GROUP] if column <= below else -1
                kept[written, 0] = cost
                written += 1
            continue

        taken = masks[group]
        while taken:
            run = runs[lowest_bit(taken)]
            bag = bag & ~run | (bag & run) >> 1 & run
            taken &= taken - 1
        candidates[below, 0], count = last, np.uint64(1)
        if words_left > 1:
            count = np.uint64(0)
            for later in candidates[depth, place : levels[depth, COUNT]]:
                candidates[below, count] = later
                count += np.uint64(masks[np.uint32(later)] & ~bag == 0)
            steps += levels[depth, COUNT] - place
        levels[below, PLACE], levels[below, COUNT], levels[below, COST] = 0, count, cost
        levels[below, CODE], levels[below, MASK] = code, bag
        depth = below
    return depth, total, written
