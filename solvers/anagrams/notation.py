"""An anagram puzzle, to and from text."""

import re
from collections import Counter
from dataclasses import dataclass, field

from solvers.alphabet import Alphabet, is_letter
from solvers.fields import Number, Params, Text, Window, counted, quote
from solvers.kind.layout import Layout, letter_pieces
from solvers.kind.referee import missing_letters

MOST_LETTERS = 40

PHRASE = Text("phrase", "Phrase", "Up to 40 letters. Spaces and punctuation do not count.")
MAX_WORDS = Number("max_words", "Most words", low=1, high=10, default=3)
MIN_LENGTH = Number("min_length", "Shortest word", low=1, high=MOST_LETTERS, default=3)
INCLUDE = Text("include", "Include", "Words that every anagram must have.")
EXCLUDE = Text("exclude", "Exclude", "Words that no anagram may have.")


@dataclass(frozen=True)
class Phrase:
    words: tuple[str, ...]  # Folded.
    max_words: int = 3
    min_length: int = 3
    include: tuple[str, ...] = ()
    exclude: tuple[str, ...] = ()
    window: Window = field(default_factory=Window)

    @property
    def letters(self) -> str:
        return "".join(self.words)

    @property
    def free_letters(self) -> str:
        """Those that the included words leave."""
        return "".join((Counter(self.letters) - Counter("".join(self.include))).elements())


def read_words(text: str, alphabet: Alphabet, field: Text) -> tuple[str, ...]:
    """Folded words with their punctuation dropped. A digit is refused, as dropping it might surprise."""
    parts = re.split(r"[\s,;]+", alphabet.fold(text))
    words = ["".join(c for c in part if is_letter(c) or c.isdigit()) for part in parts]
    field.check_letters("".join(words), alphabet)
    return tuple(filter(None, words))


def parse(params: Params, alphabet: Alphabet) -> Phrase:
    words, include, exclude = (read_words(each.text(params), alphabet, each) for each in (PHRASE, INCLUDE, EXCLUDE))
    include, exclude = tuple(sorted(include)), tuple(sorted(set(exclude)))
    puzzle = Phrase(words, MAX_WORDS.value(params), MIN_LENGTH.value(params), include, exclude, Window.read(params))
    if not words:
        raise PHRASE.error("Type a word or a phrase.", unfinished=True)
    if len(puzzle.letters) > MOST_LETTERS:
        raise PHRASE.error(f"That is {len(puzzle.letters)} letters, and the most is {MOST_LETTERS}.")
    if reason := missing_letters(" ".join(include), puzzle.letters, alphabet):
        raise INCLUDE.error(f"The phrase cannot include this: {reason.message}")
    if len(include) > puzzle.max_words:
        raise INCLUDE.error(f"That is {len(include)} words. Raise “Most words” from {puzzle.max_words}.")
    if both := set(include) & set(exclude):
        raise EXCLUDE.error(f"{quote(min(both))} is both included and excluded. Take it out of one.")
    return puzzle


def describe(puzzle: Phrase) -> dict[str, str]:
    params = {
        "phrase": " ".join(puzzle.words),
        "max_words": str(puzzle.max_words),
        "min_length": str(puzzle.min_length),
    }
    lists = {"include": puzzle.include, "exclude": puzzle.exclude}
    return params | {name: " ".join(words) for name, words in lists.items() if words}


def lay_out(puzzle: Phrase, alphabet: Alphabet) -> Layout:
    rows = tuple(letter_pieces(word, alphabet) for word in puzzle.words)
    size = f"up to {counted(puzzle.max_words, 'word')} of {puzzle.min_length}+ letters"
    including = f", including {alphabet.upper(' '.join(puzzle.include))}" if puzzle.include else ""
    return Layout(rows, f"Rearrange the letters into {size}{including}.")
