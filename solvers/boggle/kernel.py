"""The fast kernel: the scores of many plain boards, with no paths.

A depth-first search spends its time on mispredicted branches, so this one has none. A state is a trie node, the cells
used, and the cells still to try from there. States wait in a queue. Each turn takes one cell to try, writes back both
the rest of the state and its child, and moves the tail past each only if it has cells left to try.

A node is one machine word: a bit for each child's letter, a bit for ending a word, and the index of the first child.
"""

from collections.abc import Callable

import numpy as np
from numpy import uint64 as unsigned  # An unsigned index spares Numba its test for a negative one.
from numpy.typing import NDArray

from solvers.jit import Bytes, Ints, count_bits, kernel, lowest_bit

MOST_LETTERS = ENDS_WORD = 35
MOST_CELLS = NODE = 36  # A node's index lies above this bit, in the trie and in a state.
SMALL_CELLS, SMALL_LETTERS = 16, 28
STATES = 1 << 17  # A board that needs more states than this is left to the general search,
GAVE_UP = -1  # and gets this score.


@kernel
def claim(found: NDArray[np.uint32], count: np.uint64, unclaimed: Bytes, worth: Bytes) -> int:
    """The points for the first `count` nodes found, each counted once. `unclaimed` starts and ends as `worth`."""
    total = 0
    for place in range(count):
        total += unclaimed[found[place]]
        unclaimed[found[place]] = 0
    for place in range(count):
        unclaimed[found[place]] = worth[found[place]]
    return total


def _scorer(small: bool) -> Callable[[Ints, Bytes, Bytes, Ints, Ints], int]:
    """Make the scoring kernel for small or for large boards.

    A small board's used cells fit in the state's own word, at bit 16. A large board's need an array of their own.
    """
    cell_mask = (1 << (SMALL_CELLS if small else MOST_CELLS)) - 1
    table_count, table_bits, entry = (2, 14, np.uint32) if small else (4, 9, np.int64)
    table_mask = (1 << table_bits) - 1
    below_at = table_count << table_bits
    near_at = below_at + MOST_CELLS

    @kernel
    def score(trie: Ints, worth: Bytes, boards: Bytes, neighbours: Ints, scores: Ints) -> int:
        """Fills `scores`, and returns how many turns that took."""
        # A turn writes at most two states, and a round starts only with fewer than STATES written.
        queue, useds = np.empty(3 * STATES, np.int64), np.empty(3 * STATES, np.int64)
        found, unclaimed = np.empty(STATES, np.uint32), worth.copy()
        cells_with, turns = np.zeros(256, np.int64), 0
        # One array, to spare registers: tables that each turn a mask of some letters into a mask of cells; then, for
        # each cell, the letters below its own, and its neighbours.
        tables = np.empty(near_at + MOST_CELLS, entry)

        def cells_of(letters: int) -> int:
            cells = 0
            for table in range(table_count):
                cells |= tables[unsigned((table << table_bits) + (letters >> table_bits * table & table_mask))]
            return cells

        for board in range(len(boards)):
            cells_with[:MOST_LETTERS], shown = 0, 0
            for cell in range(len(neighbours)):
                letter = min(boards[board, cell], MOST_LETTERS)
                cells_with[letter] |= 1 << cell
                shown |= (letter < MOST_LETTERS) << letter
                tables[below_at + cell], tables[near_at + cell] = (1 << letter) - 1, neighbours[cell]
            for table in range(table_count):  # Only sets of the board's own letters are ever looked up.
                start, own = table << table_bits, shown >> table_bits * table & table_mask
                tables[start], some = 0, own & -own
                while some:
                    cells = cells_with[unsigned(table_bits * table + lowest_bit(some))]
                    tables[unsigned(start + some)] = tables[unsigned(start + (some & (some - 1)))] | cells
                    some = (some - own) & own  # The next subset.

            queue[0], useds[0] = cells_of(trie[0] & shown), 0
            head, tail, count = unsigned(0), unsigned(queue[0] != 0), unsigned(0)
            while head < tail < STATES:
                first, head = head, tail
                for turn in range(first, head):
                    state = queue[turn]
                    used = state >> SMALL_CELLS & cell_mask if small else useds[turn]
                    at, rest = unsigned(lowest_bit(state)), state & (state - 1)
                    parent = trie[unsigned(state) >> unsigned(NODE)]
                    child = (unsigned(parent) >> unsigned(NODE)) + unsigned(
                        count_bits(parent & tables[unsigned(below_at) + at])
                    )
                    node = trie[child]
                    onward = cells_of(node & shown) & tables[unsigned(near_at) + at] & ~used

                    queue[tail] = rest
                    if not small:
                        useds[tail] = used
                    tail += unsigned(rest & cell_mask != 0)
                    used |= state ^ rest
                    queue[tail] = np.int64(child) << NODE | (used << SMALL_CELLS if small else 0) | onward
                    if not small:
                        useds[tail] = used
                    tail += unsigned(onward != 0)
                    found[count] = child
                    count += unsigned(node >> ENDS_WORD & 1)

            scores[board] = claim(found, count, unclaimed, worth) if head == tail else GAVE_UP
            turns += int(head)
        return turns

    return score


score_small, score_large = _scorer(small=True), _scorer(small=False)
