"""Counting every anagram while keeping the most readable, over the whole search."""

from collections.abc import Iterator
from heapq import heappop, heappush

import numpy as np

from solvers.anagrams import kernel
from solvers.anagrams.groups import Groups
from solvers.budget import Budget
from solvers.jit import Ints

ANY_COST = 1 << 20
IMPOSSIBLE = 2 * ANY_COST
FIRST_SLICES = 3  # Most phrases are done in these.


class Ranking:
    """The `wanted` cheapest sets of groups, as rows of a cost and then the groups. Ties go to the one found first."""

    def __init__(self, groups: Groups, max_words: int, wanted: int) -> None:
        self.groups, self.max_words, self.wanted = groups, max_words, wanted
        self.best = np.empty((0, 1 + max_words), np.int32)
        self.total = 0
        self._overflowed = False
        self._table = np.full(4 << len(groups.codes).bit_length(), -1, np.int32)
        kernel.fill_table(self._table, groups.codes)
        self._cheapest = _cheapest(groups, max_words)

    def run(self, budget: Budget) -> bool:
        """Count and rank the anagrams within the budget. Returns whether the count is exact."""
        counting = self._pass(None)
        for slices, _ in enumerate(counting, 1):
            if slices == FIRST_SLICES and self.wanted:
                self._find_best_first(budget.share(0.6))
            if budget.spent and slices >= FIRST_SLICES:
                return False
        return not self._overflowed

    def anagrams(self) -> Iterator[list[int]]:
        """Sets of word numbers, the cheapest first. Only the groups that are reached are expanded into words."""
        groups, rows = self.groups, self.best
        if not len(rows):
            return
        waiting: list[tuple[int, int, tuple[int, ...]]] = [(int(rows[0, 0]), 0, ())]  # A cost, a row, its picks.
        seen: set[tuple[int, tuple[int, ...]]] = set()
        opened: dict[int, tuple[list[int], list[int]]] = {}  # By row: each group's last word, and the groups.
        while waiting:
            cost, row, picks = heappop(waiting)
            if not picks:
                chosen = rows[row, 1:][rows[row, 1:] >= 0]
                firsts = groups.firsts[chosen]
                opened[row] = (firsts + groups.sizes[chosen] - 1).tolist(), [*chosen.tolist(), -1]
                picks = tuple(firsts.tolist())
                if row + 1 < len(rows):
                    heappush(waiting, (int(rows[row + 1, 0]), row + 1, ()))
            yield sorted(map(groups.word_numbers.item, picks))
            lasts, members = opened[row]
            for place, pick in enumerate(picks):
                # Picks from one group stay in order, so that each multiset comes once.
                if pick < (picks[place + 1] if members[place] == members[place + 1] else lasts[place]):
                    successor = (*picks[:place], pick + 1, *picks[place + 1 :])
                    if (row, successor) not in seen:
                        seen.add((row, successor))
                        extra = groups.word_costs.item(pick + 1) - groups.word_costs.item(pick)
                        heappush(waiting, (cost + extra, row, successor))

    @property
    def _keep_below(self) -> int:
        """The cost that a new set must beat to be among the best."""
        if len(self.best) < self.wanted:
            return ANY_COST
        return int(self.best[-1, 0]) if self.wanted else 0

    def _count(self, anagrams: int) -> None:
        if anagrams >= kernel.COUNTLESS:
            self._overflowed = True
            anagrams = kernel.COUNTLESS // self.max_words  # The least that it can stand for.
        self.total += anagrams

    def _find_best_first(self, budget: Budget) -> None:
        """Find the cheapest sets early, by searching under a rising ceiling, in case the count never finishes."""
        ceiling, rise = int(self._cheapest[-1, -1]), 1
        while not budget.spent:
            for _ in self._pass(ceiling):
                if budget.spent:
                    return
            if self._keep_below <= ceiling + 1 or ceiling > self.max_words * self.groups.costs.max():
                return
            ceiling, rise = ceiling + rise, rise + 1

    def _pass(self, ceiling: int | None) -> Iterator[None]:
        """Search, pausing between slices. With no ceiling the pass is exhaustive, and counts."""
        groups = self.groups
        arrays = groups.codes, groups.masks, groups.sizes, groups.costs, groups.runs, self._table, self._cheapest
        levels = np.zeros((self.max_words + 1, 8), np.int64)
        levels[0] = 0, len(groups.codes), groups.phrase_code, groups.phrase_mask, 0, 1, -1, 0
        candidates = np.empty((self.max_words, len(groups.codes)), np.int32)
        candidates[0] = np.arange(len(groups.codes))
        kept = np.empty((max(2_000, min(self.wanted, 50_000)), 1 + self.max_words), np.int32)
        depth = 0
        while True:
            limit = ANY_COST if ceiling is None else min(ceiling, self._keep_below - 1)
            depth, total, written = kernel.search(arrays, (levels, candidates, depth), limit, self._keep_below, kept)
            if ceiling is None:
                self._count(total)
            if written:
                rows = np.concatenate([self.best, kept[:written]])
                rows = rows[np.lexsort(rows.T[::-1])]
                is_new = np.diff(rows, axis=0, prepend=-2).any(axis=1)
                self.best = rows[is_new][: self.wanted]
            if depth < 0:
                return
            yield


def _cheapest(groups: Groups, max_words: int) -> Ints:
    """A lower bound, by count of words and then of letters, on the cost of using that many letters up."""
    letters = groups.phrase_mask.bit_length()
    one_word = np.full(letters + 1, IMPOSSIBLE)
    np.minimum.at(one_word, np.bitwise_count(groups.masks), groups.costs)
    one_word[0] = 0
    lengths = np.subtract.outer(np.arange(letters + 1), np.arange(letters + 1))
    step = np.where(lengths >= 0, one_word[lengths], IMPOSSIBLE)
    rows = [np.where(np.arange(letters + 1) == 0, 0, IMPOSSIBLE)]
    for _ in range(max_words):
        rows.append((rows[-1] + step).min(axis=1))
    return np.array(rows)
