"""The fast kernel for boards whose cells do not fit a machine word. Its trie and its limits are those of `kernel`.

It too has no branch to mispredict. All paths grow together, a tile a round. One loop takes each waiting step, and
keeps the longer path only if its new cell was not yet used. The other asks each new path about all eight ways on, and
keeps a step only if the trie has its letter.
"""

import numpy as np
from numpy import uint64 as unsigned

from solvers.boggle.kernel import ENDS_WORD, GAVE_UP, MOST_LETTERS, NODE, STATES, claim
from solvers.jit import Bytes, Ints, count_bits, kernel

MOST_CELLS = OFF_BOARD = 192
END = 3  # A path is three words of used cells, then one for its end: the trie node, and below it the cell.
WAYS, CELL_BITS = 8, 8


@kernel
def score(trie: Ints, worth: Bytes, boards: Bytes, around: Bytes, scores: Ints) -> int:
    """Fills `scores`, and returns how many steps that took. `around` has a row of WAYS neighbours for each cell."""
    paths, longer = np.empty((STATES, END + 1), np.int64), np.empty((STATES, END + 1), np.int64)
    steps = np.empty(WAYS * STATES, np.uint32)  # Each is a path's row, and below it the cell to go to.
    found, unclaimed = np.empty(STATES, np.uint32), worth.copy()
    letter_bits, taken = np.zeros(OFF_BOARD + 1, np.int64), 0

    for board in range(len(boards)):
        paths[0], count, waiting = 0, unsigned(0), unsigned(0)
        for cell in range(len(around)):
            letter = min(boards[board, cell], MOST_LETTERS)
            letter_bits[cell] = (letter < MOST_LETTERS) << letter
            steps[waiting] = cell
            waiting += unsigned(trie[0] & letter_bits[cell] != 0)

        while waiting and waiting + count < STATES:
            kept = unsigned(0)
            for place in range(waiting):
                path, onto = unsigned(steps[place] >> CELL_BITS), np.uint8(steps[place])
                parent = trie[unsigned(paths[path, END] >> CELL_BITS)]
                child = (parent >> NODE) + count_bits(parent & (letter_bits[onto] - 1))
                word, bit = unsigned(onto >> 6), 1 << (onto & 63)
                for column in range(END):
                    longer[kept, column] = paths[path, column]
                longer[kept, word], longer[kept, END] = paths[path, word] | bit, child << CELL_BITS | onto
                kept += unsigned(paths[path, word] & bit == 0)
            taken += int(waiting)

            paths, longer, waiting = longer, paths, unsigned(0)
            for row in range(kept):
                found[count] = number = unsigned(paths[row, END] >> CELL_BITS)
                node, last = trie[number], np.uint8(paths[row, END])
                count += unsigned(node >> ENDS_WORD & 1)
                for way in range(WAYS):
                    onto = around[last, way]
                    steps[waiting] = row << CELL_BITS | onto
                    waiting += unsigned(node & letter_bits[onto] != 0)

        scores[board] = GAVE_UP if waiting else claim(found, count, unclaimed, worth)
    return taken
