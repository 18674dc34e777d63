"""The words of one length, each with how likely it is to be somebody's answer."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solvers.jit import Bytes, Ints
from solvers.lexicon import EVERYDAY, FAMILIAR, Lexicon
from solvers.lexicon.blocklist import unfit_in
from solvers.wordle import kernel
from solvers.wordle.kernel import Floats
from solvers.wordle.notation import COLOURS, Guess

STEEPNESS, LEAST_WEIGHT = 5, 1e-4
INFLECTED = 0.03  # Setters avoid plurals and past tenses.
ENDINGS = {"s": "", "es": "", "ies": "y", "ed": "", "d": "", "ied": "y"}  # Each with what its stem has in its place.


class Words(NamedTuple):
    """The words of one length, the likeliest answer first."""

    numbers: Ints
    letters: Bytes  # A column a word.
    weights: Floats
    are_clean: NDArray[np.bool_]

    def fitting(self, guess: Guess, lexicon: Lexicon) -> NDArray[np.bool_]:
        """Which of the words would have given a guess its colours."""
        codes = np.array([*lexicon.alphabet.encode(guess.word)], np.uint8)
        colourings = np.empty(len(self.numbers), np.int32)
        kernel.colour(codes, self.letters, colourings, np.empty(len(self.numbers), np.int8))
        wanted = int("".join(str(COLOURS.index(colour)) for colour in guess.colours), 3)
        return np.equal(colourings, wanted)


def words_of_length(lexicon: Lexicon, length: int) -> Words:
    return lexicon.derive(_words_of_length, length)


def _words_of_length(lexicon: Lexicon, length: int) -> Words:
    numbers = np.flatnonzero(lexicon.index.lengths == length)
    # A logistic curve on the logarithm of the rank, which is half way down at the last everyday word.
    weights = 1 / (1 + (lexicon.index.ranks[numbers] / EVERYDAY) ** STEEPNESS) + LEAST_WEIGHT
    if lexicon.alphabet.language == "en":
        weights *= [INFLECTED if is_inflected(word, lexicon) else 1 for word in lexicon.spellings(numbers)]
    are_clean = ~np.isin(numbers, np.array([lexicon.number_of(word) for word in unfit_in(lexicon)]))
    order = np.argsort(-np.where(are_clean, weights, 0), kind="stable")
    letters = lexicon.spelt(numbers[order]).codes.reshape(-1, length + 1)[:, :length]
    return Words(numbers[order], letters.T.copy(), weights[order], are_clean[order])


def is_inflected(word: str, lexicon: Lexicon) -> bool:
    """Whether an English word is a familiar one with -s or -ed."""
    if not word.endswith(("s", "ed")) or word.endswith("ss"):
        return False
    stems = [word.removesuffix(ending) + restored for ending, restored in ENDINGS.items() if word.endswith(ending)]
    if word.endswith("ed") and word[-3:-2] == word[-4:-3]:
        stems.append(word[:-3])
    numbers = (lexicon.number_of(stem) for stem in stems)
    return any(number is not None and lexicon.index.ranks[number] <= FAMILIAR for number in numbers)
