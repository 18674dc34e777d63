"""The fast kernel: the scores of many plain boards, with no paths.

A depth-first search spends its time on mispredicted branches, so this one has none. A state is a trie node, the cells
used, and the cells still to try from there. States wait in a queue. Each turn takes one cell to try, writes back both
the rest of the state and its child, and moves the tail past each only if it has cells left to try.

A node is one machine word: a bit for each child's letter, a bit for ending a word, and the index of the first child.
"""

from collections.abc import Callable

import numpy as np
from numpy import uint64 as unsigned  # An unsigned index spares Numba its test for a negative one.

from solvers.jit import Bytes, Ints, count_bits, kernel, lowest_bit

MOST_LETTERS = ENDS_WORD = 35
MOST_CELLS = NODE = 36  # A node's index lies above this bit, in the trie and in a state.
SMALL_CELLS, SMALL_LETTERS = 16, 27
TURNS = 1 << 18  # A board that takes more turns than this is left to the general search,
GAVE_UP = -1  # and gets this score.


def _scorer(small: bool) -> Callable[[Ints, Bytes, Bytes, Ints, Ints], None]:
    """One source, compiled for two sizes. A small board's used cells fit in the state's own word, at bit 16."""
    cell_mask = (1 << (SMALL_CELLS if small else MOST_CELLS)) - 1
    table_count, table_type = (3, np.uint16) if small else (4, np.int64)

    @kernel
    def score(trie: Ints, worth: Bytes, boards: Bytes, neighbours: Ints, scores: Ints) -> None:
        queue, useds = np.empty(TURNS + 2, np.int64), np.empty(TURNS + 2, np.int64)
        found, unclaimed = np.empty(TURNS + 2, np.uint32), worth.copy()
        cells_with, below = np.zeros(256, table_type), np.empty(len(neighbours), np.int64)
        tables = np.zeros(table_count * 512, table_type)  # Each turns a mask of nine letters into a mask of cells.

        def cells_of(letters: int) -> int:
            cells = 0
            for table in range(table_count):
                cells |= tables[unsigned(512 * table + (letters >> 9 * table & 511))]
            return cells

        for board in range(len(boards)):
            cells_with[:MOST_LETTERS] = 0
            for cell in range(len(neighbours)):
                cells_with[boards[board, cell]] |= 1 << cell
                below[cell] = (1 << boards[board, cell]) - 1
            for table in range(table_count):
                for bit in range(9):
                    cells = cells_with[9 * table + bit]
                    for entry in range(512 * table, 512 * table + (1 << bit)):
                        tables[unsigned(entry + (1 << bit))] = tables[unsigned(entry)] | cells

            queue[0], useds[0] = cells_of(trie[0]), 0
            head, tail, count = unsigned(0), unsigned(queue[0] != 0), unsigned(0)
            while head < tail < TURNS:
                state = queue[head]
                used = state >> SMALL_CELLS & cell_mask if small else useds[head]
                head += unsigned(1)
                at, rest = unsigned(lowest_bit(state)), state & (state - 1)
                parent = trie[unsigned(state) >> unsigned(NODE)]
                child = (unsigned(parent) >> unsigned(NODE)) + unsigned(count_bits(parent & below[at]))
                node = trie[child]
                onward = cells_of(node) & neighbours[at] & ~used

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

            total = 0
            for word in found[:count]:
                total += unclaimed[word]
                unclaimed[word] = 0
            for word in found[:count]:
                unclaimed[word] = worth[word]
            scores[board] = total if head == tail else GAVE_UP

    return score


score_small, score_large = _scorer(small=True), _scorer(small=False)
