"""A pattern, compiled to run beside a walk of the trie.

It runs as a set of states in one machine word: bit n means that n of its letters have been matched.
"""

import numpy as np

from solvers.alphabet import MOST_LETTERS, NO_LETTER, Alphabet
from solvers.jit import Ints

ANY_ONE, ANY_RUN = "?", "*"

# A machine has a mask for each letter, of the states that it can enter, and then these two masks:
LOOPS, ACCEPTS = NO_LETTER + 1, NO_LETTER + 2
ANY_WORD = np.array([0] * LOOPS + [1, 1], np.int64)


def compile_pattern(pattern: str, alphabet: Alphabet) -> Ints:
    machine = np.zeros(ACCEPTS + 1, np.int64)
    state = 1
    for character, code in zip(pattern, alphabet.encode(pattern), strict=True):
        if character == ANY_RUN:
            machine[LOOPS] |= state
        else:
            state <<= 1
            machine[slice(MOST_LETTERS) if character == ANY_ONE else code] |= state
    machine[ACCEPTS] = state
    return machine
