"""An anagram puzzle, to and from text."""

import re
from collections import Counter
from dataclasses import dataclass

from solvers.alphabet import Alphabet, is_letter
from solvers.fields import TOO_MANY_LETTERS, Number, Params, Text, Window
from solvers.kind.layout import Layout, letter_pieces
from solvers.kind.recognition import Claim, Likelihood, count_letters
from solvers.kind.referee import missing_letters
from solvers.lexicon import Lexicon
from solvers.messages import gettext, gettext_lazy, ngettext, quote

MOST_LETTERS = 40
LONGEST_USUAL_WORD = 15

PHRASE = Text("phrase", gettext_lazy("Phrase"), gettext_lazy("Up to 40 letters. Spaces and punctuation do not count."))
MAX_WORDS = Number("max_words", gettext_lazy("Most words"), low=1, high=10, default=3)
MIN_LENGTH = Number("min_length", gettext_lazy("Shortest word"), low=1, high=MOST_LETTERS, default=3)
INCLUDE = Text("include", gettext_lazy("Include"), gettext_lazy("Words that every anagram must have."))
EXCLUDE = Text("exclude", gettext_lazy("Exclude"), gettext_lazy("Words that no anagram may have."))


@dataclass(frozen=True)
class Phrase:
    words: tuple[str, ...]  # Folded.
    max_words: int
    min_length: int
    include: tuple[str, ...]
    exclude: tuple[str, ...]
    window: Window

    @property
    def letters(self) -> str:
        return "".join(self.words)

    @property
    def free_letters(self) -> str:
        """The letters that are left once the included words have taken theirs."""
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
        raise PHRASE.error(gettext("Type a word or a phrase."), unfinished=True)
    PHRASE.check_count(len(puzzle.letters), MOST_LETTERS, TOO_MANY_LETTERS)
    if reason := missing_letters(" ".join(include), puzzle.letters, alphabet):
        raise INCLUDE.error(gettext("The phrase cannot include this: {reason}", reason=reason.message))
    too_many_words = gettext_lazy("That is {count} words. Raise “Most words” from {most}.")
    INCLUDE.check_count(len(include), puzzle.max_words, too_many_words)
    if both := set(include) & set(exclude):
        raise EXCLUDE.error(gettext("{word} is both included and excluded. Take it out of one.", word=quote(min(both))))
    return puzzle


def recognise(text: str, lexicon: Lexicon) -> Claim | None:
    """Claim any text of letters as a phrase. It is likely to be one if it has several words, or one very long one."""
    if count_letters(text) < 2 or re.search(r"[\d/|\[_*]|\?\w|^\S+[?-]$|^-\S+$", text):
        return None
    words = text.split()
    is_phrase = len(words) > 1 and any(count_letters(word) > 1 for word in words)
    is_long = len(words) == 1 and count_letters(text) > LONGEST_USUAL_WORD
    return Claim({PHRASE.name: " ".join(words)}, Likelihood.LIKELY if is_phrase or is_long else Likelihood.POSSIBLE)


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
    if puzzle.include:
        task = ngettext(
            "Rearrange the letters into up to {count} word of {length}+ letters, including {words}.",
            "Rearrange the letters into up to {count} words of {length}+ letters, including {words}.",
            puzzle.max_words,
            length=puzzle.min_length,
            words=alphabet.upper(" ".join(puzzle.include)),
        )
    else:
        task = ngettext(
            "Rearrange the letters into up to {count} word of {length}+ letters.",
            "Rearrange the letters into up to {count} words of {length}+ letters.",
            puzzle.max_words,
            length=puzzle.min_length,
        )
    return Layout(rows, task, has_words=True)
