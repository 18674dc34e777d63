"""The words that fit a pattern, with no rack to spell them from."""

import numpy as np
from numpy.typing import NDArray

from solvers.alphabet import MOST_LETTERS, NO_LETTER
from solvers.jit import Ints, count_bits, kernel, lowest_bit
from solvers.lexicon import Lexicon
from solvers.lexicon.patterns import ACCEPTS, ANY_RUN, LOOPS, Allowed, allowed_at, compile_pattern, places_of
from solvers.lexicon.trie import NOWHERE, Trie

MOST_CONTAINED = 40  # Each is a bit of a machine word.


def words_fitting(pattern: str, lexicon: Lexicon, lengths: range, contains: str = "", without: str = "") -> Ints:
    """The sorted numbers of the words that fit, with a digit taken for any letter. At worst it reads the trie once."""
    alphabet = lexicon.alphabet
    copies = np.zeros(NO_LETTER + 1, np.int64)  # For each letter, a bit for each time that it is wanted.
    for bit, code in enumerate(alphabet.encode(contains)):
        copies[code] |= 1 << bit
    longest = min(lengths.stop - 1, lexicon.longest if ANY_RUN in pattern else len(places_of(pattern)))
    machine, in_runs = compile_pattern(pattern, alphabet, without), allowed_at(ANY_RUN, alphabet, without)
    fits = np.zeros(len(lexicon.index.ranks), np.bool_)
    _walk(lexicon.index.trie, machine, in_runs, copies, lengths.start, max(longest, 0), fits)
    return np.flatnonzero(fits)


def words_of(letters: str, lexicon: Lexicon, shortest: int, contains: str = "") -> Ints:
    """The words that have only these letters, each as often as it likes."""
    others = "".join(set(lexicon.alphabet.letters) - set(letters))
    return words_fitting(ANY_RUN, lexicon, range(shortest, lexicon.longest + 1), contains, others)


@kernel
def _walk(
    trie: Trie, machine: Ints, in_runs: Allowed, copies: Ints, shortest: int, longest: int, fits: NDArray[np.bool_]
) -> None:
    """Mark each word that fits in `fits`.

    It goes depth first, so the stack holds at most one node's children for each letter of a word.
    """
    stack = np.empty((MOST_LETTERS * longest + 1, 4), np.int64)
    stack[0, 0], stack[0, 1], stack[0, 2], stack[0, 3] = 0, 1, copies.sum(), 0
    top = 1
    while top:
        top -= 1
        node, states, wanted, length = stack[top, 0], stack[top, 1], stack[top, 2], stack[top, 3]
        if trie[node].word != NOWHERE and length >= shortest and states & machine[ACCEPTS] and not wanted:
            fits[trie[node].word] = True
        if length + max(count_bits(wanted), 1) > longest:
            continue
        child, letters = np.int64(trie[node].first), trie[node].children
        while letters:
            letter = lowest_bit(letters)
            letters &= letters - 1
            entered = (states << 1 & machine[letter]) | (states & machine[LOOPS] * in_runs[letter])
            met = wanted & copies[letter]
            stack[top, 0], stack[top, 1], stack[top, 2], stack[top, 3] = (
                child,
                entered,
                wanted ^ (met & -met),
                length + 1,
            )
            top += entered != 0
            child += 1
