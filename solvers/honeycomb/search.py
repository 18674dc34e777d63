"""Every word in a honeycomb."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from solvers.alphabet import NO_LETTER
from solvers.budget import Budget
from solvers.honeycomb.notation import CELLS, SHORTEST, Honeycomb, parse
from solvers.jit import Ints
from solvers.lexicon import Lexicon, ListedWord
from solvers.lexicon.fitting import words_of
from solvers.messages import counted, gettext, ngettext

PANGRAM_BONUS = 7


@dataclass(frozen=True)
class CombWord(ListedWord):
    points: int
    pangram: bool


@dataclass(frozen=True)
class Count:
    """How many words have a first letter and a length."""

    letter: str
    length: int
    total: int


@dataclass(frozen=True)
class HoneycombSolution:
    total: int
    score: int
    pangrams: int
    words: tuple[CombWord, ...]
    counts: tuple[Count, ...]
    complete: bool = True

    @property
    def summary(self) -> str:
        if not self.total:
            return gettext("No words.")
        pangrams = ngettext("{count:,} pangram", "{count:,} pangrams", self.pangrams)
        return f"{counted(self.total, 'word')}, {counted(self.score, 'point')}, {pangrams}."


def points(length: int, is_pangram: bool) -> int:
    return 1 if length == SHORTEST else length + PANGRAM_BONUS * is_pangram


def find_words(letters: str, words: Lexicon) -> list[str]:
    """Every word: the pangrams, commonest first, and then the rest, longest first. The first letter is the centre."""
    numbers, are_pangrams = search(parse({"letters": letters}, words.alphabet), words)
    return words.spellings(numbers[_pangrams_first(numbers, are_pangrams, words)])


def search(puzzle: Honeycomb, lexicon: Lexicon) -> tuple[Ints, NDArray[np.bool_]]:
    """The words' sorted numbers, and which are pangrams. At worst it reads the trie twice, so it needs no budget."""
    numbers = words_of(puzzle.letters, lexicon, SHORTEST, contains=puzzle.centre)
    if puzzle.common_only:
        numbers = lexicon.common_among(numbers)
    return numbers, np.isin(numbers, words_of(puzzle.letters, lexicon, CELLS, contains=puzzle.letters))


def solve(puzzle: Honeycomb, lexicon: Lexicon, budget: Budget) -> HoneycombSolution:
    numbers, are_pangrams = search(puzzle, lexicon)
    lengths = lexicon.index.lengths[numbers].astype(np.int64)
    if puzzle.wants_hints:
        order = np.argsort(lexicon.index.alphabetical[numbers])
    else:
        order = _pangrams_first(numbers, are_pangrams, lexicon)
    page = order[puzzle.window.part]
    shown = zip(lexicon.listed(numbers[page]), are_pangrams[page].tolist(), strict=True)
    return HoneycombSolution(
        total=len(numbers),
        score=sum(map(points, lengths.tolist(), are_pangrams.tolist())),
        pangrams=int(are_pangrams.sum()),
        words=tuple(CombWord(**vars(word), points=points(word.length, whole), pangram=whole) for word, whole in shown),
        counts=_counts(numbers, lengths, lexicon),
    )


def _pangrams_first(numbers: Ints, are_pangrams: NDArray[np.bool_], lexicon: Lexicon) -> Ints:
    return np.argsort(np.where(are_pangrams, lexicon.index.ranks[numbers], np.inf), kind="stable")


def _counts(numbers: Ints, lengths: Ints, lexicon: Lexicon) -> tuple[Count, ...]:
    spelt = lexicon.spelt(numbers)
    totals = np.zeros((NO_LETTER, lexicon.longest + 1), np.int64)
    np.add.at(totals, (spelt.codes[spelt.starts], lengths), 1)
    letters = lexicon.alphabet.letters
    return tuple(
        Count(letters[code], length, int(totals[code, length])) for code, length in np.argwhere(totals).tolist()
    )
