"""A ruling on a player's answer, and the rulings that the word games share."""

import re
from dataclasses import dataclass
from typing import Self

from solvers.alphabet import Alphabet, is_letter
from solvers.fields import INVISIBLE, Text, counted, listed, quote
from solvers.lexicon import Lexicon
from solvers.lexicon.rack import BLANK, shortfall

WORD = Text("answer", "Your word")
OUT_OF_TIME = "out_of_time"  # The code of an answer that is neither proved nor disproved.


@dataclass(frozen=True)
class Reason:
    code: str
    message: str


@dataclass(frozen=True)
class Verdict:
    valid: bool
    points: int
    reason: Reason | None
    answer: str  # As it was read. Two answers that are the same read the same.

    @classmethod
    def against(cls, answer: str, reason: Reason) -> Self:
        return cls(False, 0, reason, answer)

    @property
    def code(self) -> str | None:
        return self.reason.code if self.reason else None

    @property
    def summary(self) -> str:
        return self.reason.message if self.reason else f"{self.answer} scores {counted(self.points, 'point')}."


def as_read(answer: str, lexicon: Lexicon) -> str:
    """One word, spelt as the dictionary spells it. Tapped tiles may have spaces between them."""
    parts = answer.split()
    word = "".join(parts) if all(len(part) == 1 for part in parts) else " ".join(parts)
    return found.spelling if (found := lexicon.find(word)) else lexicon.alphabet.lower(word)


def own_words(answer: str, lexicon: Lexicon) -> Lexicon:
    """A stand-in for the lexicon, of whatever words the answer can be read as."""
    alphabet = lexicon.alphabet
    parts = [
        "".join(filter(is_letter, part)) for part in re.split(r"[\s,;]+", alphabet.fold(INVISIBLE.sub("", answer)))
    ]
    words = [word for word in [*parts, "".join(parts)] if 0 < len(word) <= lexicon.longest]
    return Lexicon.from_ranks({word: 0 for word in words if set(word) <= set(alphabet.letters)}, alphabet)


def too_short(word: str, min_length: int, alphabet: Alphabet) -> Reason | None:
    if len(alphabet.fold(word)) >= min_length:
        return None
    return Reason("too_short", f"{quote(word)} is too short. A word needs at least {counted(min_length, 'letter')}.")


def unknown(word: str, lexicon: Lexicon) -> Reason | None:
    return None if word in lexicon else Reason("not_in_dictionary", f"{quote(word)} is not in this dictionary.")


def missing_letters(word: str, rack: str, alphabet: Alphabet) -> Reason | None:
    lacking = [letter for _, letter in shortfall(word, rack, alphabet) if alphabet.accepts(letter)]
    if len(lacking) <= rack.count(BLANK):
        return None
    needs = [f"{'another' if letter in rack else 'the letter'} {alphabet.upper(letter)}" for letter in lacking]
    blanks = f", and there {'is only 1 blank' if rack.count(BLANK) == 1 else 'are too few blanks'}" * (BLANK in rack)
    return Reason("missing_letter", f"{quote(word)} needs {listed([*dict.fromkeys(needs)][:6])}{blanks}.")


def unused_letters(word: str, rack: str, alphabet: Alphabet) -> Reason | None:
    if len(alphabet.fold(word)) >= len(rack):
        return None
    spare = [alphabet.upper(letter) for _, letter in shortfall(rack, alphabet.fold(word), alphabet)]
    return Reason("unused_letters", f"Every letter must be used, and that leaves {listed(spare)}.")
