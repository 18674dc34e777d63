"""Every word in a rack."""

from dataclasses import dataclass

import numpy as np

from solvers.budget import Budget
from solvers.letters.notation import LETTERS, Letters
from solvers.lexicon import Commonness, Lexicon, Word, commonness
from solvers.lexicon.rack import BLANK, read_rack, shortfall, words_in
from solvers.messages import counted, gettext, ngettext


@dataclass(frozen=True)
class RackWord:
    word: str
    length: int
    points: int
    blanks: tuple[str, ...]  # The letters that blanks supply,
    blank_places: tuple[int, ...]  # and where they stand in `word`.
    commonness: Commonness
    other_spellings: tuple[str, ...]
    common: bool = True


@dataclass(frozen=True)
class LengthGroup:
    length: int
    points: int
    total: int


@dataclass(frozen=True)
class LettersSolution:
    total: int
    words: tuple[RackWord, ...]
    lengths: tuple[LengthGroup, ...]
    complete: bool = True

    @property
    def summary(self) -> str:
        if not self.total:
            return gettext("No words.")
        longest = ngettext(
            "The longest has {count} letter.", "The longest has {count} letters.", self.lengths[0].length
        )
        return f"{counted(self.total, 'word')}. {longest}"


def find_words(letters: str, words: Lexicon, min_length: int = 3) -> list[str]:
    """Every word in the tiles: longest first, then commonest, then A to Z. `?` is a blank."""
    return words.spellings(words_in(read_rack(letters, words.alphabet, LETTERS), words, min_length))


def points(length: int, rack: str) -> int:
    """A point a letter, and 18 for nine letters from nine tiles."""
    return 18 if length == len(rack) == 9 else length


def solve(puzzle: Letters, lexicon: Lexicon, budget: Budget) -> LettersSolution:
    """This needs no budget: at worst it reads the trie once."""
    numbers = words_in(puzzle.rack, lexicon, puzzle.min_length, puzzle.pattern)
    totals = enumerate(np.bincount(lexicon.index.lengths[numbers]).tolist())
    return LettersSolution(
        total=len(numbers),
        words=tuple(_play(word, puzzle.rack, lexicon) for word in lexicon.words(numbers[puzzle.window.part])),
        lengths=tuple(LengthGroup(length, points(length, puzzle.rack), n) for length, n in totals if n)[::-1],
    )


def _play(word: Word, rack: str, lexicon: Lexicon) -> RackWord:
    blanks = shortfall(word.spelling, rack, lexicon.alphabet) if BLANK in rack else []
    return RackWord(
        word=word.spelling,
        length=word.length,
        points=points(word.length, rack),
        blanks=tuple(letter for _, letter in blanks),
        blank_places=tuple(place for place, _ in blanks),
        commonness=commonness(word.rank),
        other_spellings=word.other_spellings,
        common=word.rank <= lexicon.last_common_rank,
    )
