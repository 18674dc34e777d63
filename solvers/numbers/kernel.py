"""The values that each hand of tiles can make, using all of its tiles.

A hand's values come from splitting it in two and joining a value of each part. All hands' values lie in one flat array,
hand `h` owning `values[starts[h]:starts[h + 1]]`. They are floats, which divide fast and are exact at these sizes.
"""

import numpy as np
from numpy import uint64 as unsigned
from numpy.typing import NDArray

from solvers.jit import Bytes, Ints, kernel

Floats = NDArray[np.float64]
Splits = tuple[Ints, Ints]  # Pairs of hands, and where each hand's pairs start.

VALUE_BITS = 49  # Every value fits these, and a hand's number fits above them.
ADD, SUBTRACT, MULTIPLY, DIVIDE = range(4)


@kernel
def _results(one: float, other: float) -> tuple[float, float, float, float]:
    """Sum, difference, product and quotient, with 0 for a step that is not allowed or changes nothing."""
    high, low = max(one, other), min(one, other)
    quotient = high / low
    return high + low, high - low, high * low * (low > 1), quotient * ((quotient == np.floor(quotient)) & (low > 1))


@kernel
def grow(splits: Splits, first: int, stop: int, caps: Floats, values: Floats, starts: Ints, seen: Ints) -> int:
    """Add these hands' values, below each one's cap. Returns the hand at which `values` ran out of room, or `stop`.

    `seen` drops repeats. It is a cache with no chains: a collision lets a repeat through, which costs only time.
    """
    parts, part_starts = splits
    for hand in range(first, stop):
        end, cap, stamp = unsigned(starts[hand]), caps[hand], hand << VALUE_BITS
        for split in range(part_starts[hand], part_starts[hand + 1]):
            left, right = parts[split, 0], parts[split, 1]
            ones, others = values[starts[left] : starts[left + 1]], values[starts[right] : starts[right + 1]]
            if np.int64(end) + 4 * len(ones) * len(others) > len(values):
                return hand
            for one in ones:
                for other in others:
                    for result in _results(one, other):
                        key = np.int64(min(result, cap))
                        slot = unsigned(key & (len(seen) - 1))
                        values[end] = result
                        end += unsigned((seen[slot] != key | stamp) & (result > 0) & (result < cap))
                        seen[slot] = key | stamp
        starts[hand + 1] = end
    return stop


@kernel
def mark(splits: Splits, first: int, stop: int, values: Floats, starts: Ints, made: Bytes) -> None:
    """Mark, in a row of `made` a hand, what these hands or any part of them can make. The last column is a bin."""
    parts, part_starts = splits
    beyond = made.shape[1] - 1.0
    for hand in range(first, stop):
        row = made[hand - first]
        for split in range(part_starts[hand], part_starts[hand + 1]):
            left, right = parts[split, 0], parts[split, 1]
            ones, others = values[starts[left] : starts[left + 1]], values[starts[right] : starts[right + 1]]
            for other in others:
                row[unsigned(np.int64(min(other, beyond)))] = 1
            for one in ones:
                row[unsigned(np.int64(min(one, beyond)))] = 1
                for other in others:
                    for result in _results(one, other):
                        row[unsigned(np.int64(min(result, beyond)))] = 1


@kernel
def last_steps(splits: Splits, hand: int, value: float, values: Floats, starts: Ints) -> list[tuple[int, ...]]:
    """Every (operation, hand, its value, other hand, its value) that makes `value` from the whole of a hand."""
    parts, part_starts = splits
    steps: list[tuple[int, ...]] = []
    for split in range(part_starts[hand], part_starts[hand + 1]):
        left, right = parts[split, 0], parts[split, 1]
        for one in values[starts[left] : starts[left + 1]]:
            for other in values[starts[right] : starts[right + 1]]:
                results = _results(one, other)
                if (results[0] == value) | (results[1] == value) | (results[2] == value) | (results[3] == value):
                    for operation in range(4):
                        if results[operation] == value:
                            steps.append((operation, left, int(one), right, int(other)))
    return steps
