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
HIGHEST_MARKED = 1 << 24  # Marking takes a byte for every value, made or not, and counts them in 32 bits.


@kernel
def _places(starts: Ints, hand: int) -> range:
    """Where a hand's values lie. A slice would cost a reference count, and a signed index a test."""
    return range(unsigned(starts[hand]), unsigned(starts[hand + 1]))


@kernel
def _results(one: float, other: float) -> tuple[float, float, float, float]:
    """Sum, difference, product and quotient, with 0 for a step that is not allowed or changes nothing."""
    high, low = max(one, other), min(one, other)
    quotient, useful = high / low, low > 1
    whole = quotient == np.floor(quotient)
    return high + low, high - low, high * low if useful else 0.0, quotient if useful & whole else 0.0


@kernel
def grow(splits: Splits, first: int, stop: int, caps: Floats, values: Floats, starts: Ints, seen: Ints) -> int:
    """Add these hands' values, letting none grow past its cap. Returns `stop`, or the hand where room ran out.

    `seen` drops repeats. It is a cache with no chains: a collision lets a repeat through, which costs only time.
    """
    parts, part_starts = splits
    for hand in range(first, stop):
        end, cap, stamp = unsigned(starts[hand]), caps[hand], hand << VALUE_BITS
        for split in range(part_starts[hand], part_starts[hand + 1]):
            ones, others = _places(starts, parts[split, 0]), _places(starts, parts[split, 1])
            if np.int64(end) + 4 * np.int64(len(ones)) * np.int64(len(others)) > len(values):
                return hand
            for one in ones:
                value = values[one]
                for other in others:
                    total, difference, product, quotient = _results(value, values[other])
                    values[end] = total
                    end += unsigned(total < cap)
                    values[end] = difference
                    end += unsigned(difference > 0)
                    values[end] = product
                    end += unsigned((product > 0) & (product < cap))
                    values[end] = quotient
                    end += unsigned(quotient > 0)
        kept = unsigned(starts[hand])
        for place in range(kept, end):
            values[kept] = value = values[place]
            key = np.int64(value) | stamp
            kept += unsigned(seen[unsigned(key & (len(seen) - 1))] != key)
            seen[unsigned(key & (len(seen) - 1))] = key
        starts[hand + 1] = kept
    return stop


@kernel
def mark(splits: Splits, first: int, stop: int, values: Floats, starts: Ints, made: Bytes) -> None:
    """Mark, in a row of `made` a hand, what these hands or any part of them can make. The last column is a bin."""
    parts, part_starts = splits
    beyond = made.shape[1] - 1.0

    def column(value: float) -> np.uint32:
        return np.uint32(np.int32(min(value, beyond)))

    for hand in range(first, stop):
        row = made[hand - first]
        for split in range(part_starts[hand], part_starts[hand + 1]):
            ones, others = _places(starts, parts[split, 0]), _places(starts, parts[split, 1])
            for other in others:
                row[column(values[other])] = 1
            for one in ones:
                value = values[one]
                row[column(value)] = 1
                for other in others:
                    high, low = max(value, values[other]), min(value, values[other])
                    quotient = np.int32(min(high / low, beyond))
                    row[column(high + low)] = row[column(high - low)] = row[column(high * low)] = 1
                    row[np.uint32(quotient)] |= quotient == high / low


@kernel
def last_steps(splits: Splits, hand: int, value: float, values: Floats, starts: Ints) -> list[tuple[int, ...]]:
    """Every (operation, hand, its value, other hand, its value) that makes `value` from the whole of a hand."""
    parts, part_starts = splits
    steps: list[tuple[int, ...]] = []
    for split in range(part_starts[hand], part_starts[hand + 1]):
        left, right = parts[split, 0], parts[split, 1]
        for one in _places(starts, left):
            for other in _places(starts, right):
                results = _results(values[one], values[other])
                for operation in range(4):
                    if results[operation] == value:
                        steps.append((operation, left, int(values[one]), right, int(values[other])))
    return steps
