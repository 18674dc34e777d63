"""The cheapest way to pair some things off, when a few may stay alone.

The first thing that is left stays alone or takes a partner, and the rest is the same problem, smaller. Which smaller
problems arise does not depend on the costs, so they are listed once, and all those of one size are solved together.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solvers.jit import Ints

Size = tuple[int, int]  # How many things are left, and how many of them may stay alone.


class Problems(NamedTuple):
    """The problems of one size, a row each. A column is a choice of partner, and the first is to stay alone."""

    things: Ints
    rests: Ints  # The row of what each choice leaves, among the problems of that size.


def cheapest_pairs(costs: NDArray[np.float64], alone: int) -> list[tuple[int, int]] | None:
    """The pairs of least total `costs[lower, higher]`, or None if all are infinite. Ties go to the first choice."""
    problems = _problems(len(costs), alone)
    least: dict[Size, NDArray[np.float64]] = {}
    choices: dict[Size, Ints] = {}
    for (left, spare), (things, rests) in reversed(problems.items()):
        if not left:
            least[left, spare] = np.zeros(1)
            continue
        totals = np.full(things.shape, np.inf)
        if spare:
            totals[:, 0] = least[left - 1, spare - 1][rests[:, 0]]
        if left > 1:
            totals[:, 1:] = costs[things[:, :1], things[:, 1:]] + least[left - 2, spare][rests[:, 1:]]
        choices[left, spare] = totals.argmin(axis=1)
        least[left, spare] = totals[np.arange(len(totals)), choices[left, spare]]
    if least[len(costs), alone][0] == np.inf:
        return None

    pairs, left, row = [], len(costs), 0
    while left:
        (things, rests), choice = problems[left, alone], choices[left, alone][row]
        if choice:
            pairs.append((things.item(row, 0), things.item(row, choice)))
        left, alone, row = (left - 2, alone, rests[row, choice]) if choice else (left - 1, alone - 1, rests[row, 0])
    return pairs


@lru_cache(maxsize=40)
def _problems(count: int, alone: int) -> dict[Size, Problems]:
    """Every smaller problem that can arise, by size, the largest first."""
    rows: dict[Size, dict[tuple[int, ...], int]] = {(count, alone): {tuple(range(count)): 0}}

    def row_of(things: tuple[int, ...], spare: int) -> int:
        known = rows.setdefault((len(things), spare), {})
        return known.setdefault(things, len(known))

    problems = {}
    while rows:
        left, spare = size = max(rows)
        every = list(rows.pop(size))
        rests = [
            [row_of(things[1:], spare - 1) if spare and left else 0]
            + [row_of(things[1:choice] + things[choice + 1 :], spare) for choice in range(1, left)]
            for things in every
        ]
        problems[size] = Problems(np.array(every), np.array(rests))
    return problems
