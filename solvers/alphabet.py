"""Each language's letters, and how a spelling folds into the letters that are played."""

import unicodedata
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from string import ascii_lowercase as latin

from solvers.messages import gettext, gettext_lazy

MOST_LETTERS = 64  # A set of letters is one machine word.
NO_LETTER = MOST_LETTERS  # The code of any character outside the alphabet.
OTHER = "other"

STROKES = {"ø": "o", "ł": "l", "đ": "d"}  # Marks that Unicode does not decompose.
LIGATURES = {"œ": "oe", "æ": "ae"}
VOWELS = "aeiouyıæøαεηιουωаеиоуыэюяєії"
WHERE_Y_IS_A_VOWEL = ("fr", "pl", "sv")


def normalize(text: str) -> str:
    """Compose accents, and narrow full-width characters."""
    return unicodedata.normalize("NFKC", text)


def is_letter(character: str) -> bool:
    """Whether a character is a letter or a mark. Marks count because the vowels of Indic scripts are marks."""
    return unicodedata.category(character)[0] in "LM"


def can_be_vowel(letter: str) -> bool:
    """Whether a letter is a vowel in some language, whatever its accent.

    й is not, though Unicode makes it of и and a mark.
    """
    return letter != "й" and unicodedata.normalize("NFD", letter)[0] in VOWELS


class Translation(dict[int, str]):
    """A table for `str.translate` that fills itself from a rule."""

    def __init__(self, rule: Callable[[str], str]) -> None:
        self.rule = rule

    def __missing__(self, point: int) -> str:
        translated = self.rule(chr(point))
        if len(self) < 10_000:  # Visitors can type any of a million characters.
            self[point] = translated
        return translated


@dataclass(frozen=True)
class Alphabet:
    """The letters of a language in dictionary order, with its rules of folding."""

    language: str
    name: str
    letters: str
    folds: Mapping[str, str] = field(default_factory=dict, compare=False)
    drops_marks: bool = False

    def lower(self, text: str) -> str:
        """Lower case, accents kept. Turkish pairs I with ı and İ with i."""
        if self.language == "tr":
            text = text.replace("I", "ı")
        return text.replace("İ", "i").lower()

    def upper(self, text: str) -> str:
        return (text.replace("i", "İ") if self.language == "tr" else text).upper()

    def fold(self, text: str) -> str:
        """The letters that `text` is played as. Other characters pass through."""
        return normalize(text).translate(self._folding)

    def encode(self, folded: str) -> bytes:
        """Each letter's place in the alphabet."""
        return folded.translate(self._codes).encode("ascii")

    def accepts(self, character: str) -> bool:
        """Whether a folded character can be a tile. An alphabet drawn from a list may lack some of its language's."""
        return character in self.letters or (self.language == OTHER and is_letter(character))

    def fitted_to(self, words: Iterable[str]) -> "Alphabet":
        """This alphabet or, if it has no letters yet, one of every letter that the words use."""
        if self.letters:
            return self
        used = set(chain.from_iterable(words))
        letters = sorted({letter for character in used for letter in self.fold(character) if is_letter(letter)})
        if len(letters) > MOST_LETTERS:
            message = gettext("The words use {count} different letters, and the most is {most}.")
            raise ValueError(message.format(count=len(letters), most=MOST_LETTERS))
        return Alphabet(OTHER, self.name, "".join(letters), self.folds)

    @cached_property
    def vowels(self) -> str:
        vowels = "".join(filter(can_be_vowel, self.letters))
        return vowels if self.language in WHERE_Y_IS_A_VOWEL else vowels.replace("y", "")

    @cached_property
    def _folding(self) -> Translation:
        return Translation(self._fold_character)

    @cached_property
    def _codes(self) -> Translation:
        return Translation(self._encode_letter)

    def _encode_letter(self, letter: str) -> str:
        return chr(self.letters.index(letter) if letter in self.letters else NO_LETTER)

    def _fold_character(self, character: str) -> str:
        character = self.lower(character)
        if self.drops_marks and character not in self.letters:
            parts = unicodedata.normalize("NFD", character)
            bare = "".join(STROKES.get(part, part) for part in parts if not unicodedata.combining(part))
            if all(part in self.letters or part in self.folds for part in bare):
                character = bare
        return "".join(self.folds.get(part, part) for part in character)


def _latin(language: str, name: str, letters: str = latin, folds: Mapping[str, str] | None = None) -> Alphabet:
    return Alphabet(language, name, letters, folds or {}, drops_marks=True)


_FIRST_FOLDING = {
    alphabet.language: alphabet
    for alphabet in [
        _latin("en", gettext_lazy("English"), folds=LIGATURES),
        _latin("nl", gettext_lazy("Dutch"), folds=LIGATURES),
        _latin("fr", gettext_lazy("French"), folds=LIGATURES),
        _latin("de", gettext_lazy("German"), "aäbcdefghijklmnoöpqrstuüvwxyz", {"ß": "ss"}),
        Alphabet(
            "el",
            gettext_lazy("Greek"),
            "αβγδεζηθικλμνξοπρστυφχψω",
            dict(zip("άέήίϊΐόύϋΰώς", "αεηιιιουυυωσ", strict=True)),
        ),
        _latin("it", gettext_lazy("Italian"), folds=LIGATURES),
        Alphabet("pl", gettext_lazy("Polish"), "aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż"),
        _latin("pt", gettext_lazy("Portuguese"), "abcçdefghijklmnopqrstuvwxyz"),
        Alphabet("ru", gettext_lazy("Russian"), "абвгдежзийклмнопрстуфхцчшщъыьэюя", {"ё": "е"}),
        _latin("es", gettext_lazy("Spanish"), "abcdefghijklmnñopqrstuvwxyz"),
        _latin("sv", gettext_lazy("Swedish"), latin + "åäö"),
        _latin("tr", gettext_lazy("Turkish"), "abcçdefgğhıijklmnoöpqrsştuüvwxyz"),
        Alphabet("uk", gettext_lazy("Ukrainian"), "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя"),
        Alphabet(OTHER, gettext_lazy("Another language"), "", {"ς": "σ"}),
    ]
}

MIDDLE_DOT = {"·": ""}  # Catalan's l·l is played as two letters.
HEBREW_FINALS = dict(zip("ךםןףץ", "כמנפצ", strict=True))

_SECOND_FOLDING = _FIRST_FOLDING | {
    "ca": _latin("ca", gettext_lazy("Catalan"), "abcçdefghijklmnopqrstuvwxyz", MIDDLE_DOT),
    "he": Alphabet("he", gettext_lazy("Hebrew"), "אבגדהוזחטיכלמנסעפצקרשת", HEBREW_FINALS, drops_marks=True),
    OTHER: Alphabet(OTHER, gettext_lazy("Another language"), "", {"ς": "σ"} | MIDDLE_DOT | HEBREW_FINALS),
}

# An edition records the version that it was made with, and is played by it for good. So these tables never change:
# to fold any language differently, add a version, which makes the same words a new edition.
FOLDINGS = {1: _FIRST_FOLDING, 2: _SECOND_FOLDING}
FOLDING_VERSION = max(FOLDINGS)
ALPHABETS = FOLDINGS[FOLDING_VERSION]
ENGLISH = ALPHABETS["en"]


def alphabet_of(language: str, folding: int = FOLDING_VERSION) -> Alphabet:
    """The rules for a language tag such as `fr` or `pt-BR`."""
    if folding not in FOLDINGS:
        raise ValueError(f"Folding {folding} belongs to a later version of Tilewright.")
    alphabets = FOLDINGS[folding]
    return alphabets.get(language.lower().replace("_", "-").partition("-")[0], alphabets[OTHER])
