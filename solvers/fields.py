"""The parameters of a puzzle: how each is read from text, and what is said when it cannot be."""

import re
from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass
from typing import ClassVar

from solvers.alphabet import Alphabet, is_letter, normalize
from solvers.messages import gettext, gettext_lazy, one_of, quote

Params = Mapping[str, str]
TOO_MANY_LETTERS = gettext_lazy("That is {count} letters, and the most is {most}.")


class InputError(ValueError):
    """Something typed that cannot be used. The message names the cause and the way out."""

    def __init__(self, field: str, message: str) -> None:
        super().__init__(message)
        self.field = field
        self.message = message


class Unfinished(InputError):
    """Input that is not wrong, only half typed. A page shows its message as a hint."""


class Stored(str):
    """Text that was accepted once and saved. No limit on length applies, since folding œ to oe can double that."""


def check_length(field: str, text: str, most: int) -> None:
    if len(text) > most:
        message = gettext("That is {count:,} characters, and the most is {most:,}.")
        raise InputError(field, message.format(count=len(text), most=most))


def read_text(field: str, typed: str, most: int) -> str:
    """Typed text, normalized and trimmed.

    The limit is checked before and after, since one character can expand to eighteen.
    """
    check_length(field, typed, most)
    text = _tidied(typed)
    check_length(field, text, most)
    return text


def _tidied(typed: str) -> str:
    return INVISIBLE.sub("", normalize(typed)).strip()


@dataclass(frozen=True)
class Field:
    """A named parameter of a puzzle, which is a control on its page and a parameter of its API."""

    name: str
    label: str
    help: str = ""
    most_characters: ClassVar[int] = 5_000

    @property
    def usual(self) -> str:
        """The text that means the same as leaving the field empty."""
        return ""

    @property
    def schema(self) -> dict[str, object]:
        """What the field takes, in JSON Schema."""
        return {"type": "string"}

    def text(self, params: Params) -> str:
        typed = params.get(self.name, "")
        return _tidied(typed) if isinstance(typed, Stored) else read_text(self.name, typed, self.most_characters)

    def error(self, message: str, *, unfinished: bool = False) -> InputError:
        return (Unfinished if unfinished else InputError)(self.name, message)

    def check_count(self, count: int, most: int, message: str) -> None:
        """Refuse too many of something, with a lazy message that names the {count} and the {most}."""
        if count > most:
            raise self.error(str(message).format(count=count, most=most))


@dataclass(frozen=True)
class Text(Field):
    def words(self, params: Params) -> list[str]:
        """The entries between spaces or commas."""
        return re.findall(r"[^\s,;]+", self.text(params))

    def letters(self, params: Params, alphabet: Alphabet) -> str:
        """Folded letters, whatever stands between them."""
        letters = re.sub(r"[\s,.;/-]", "", alphabet.fold(self.text(params)))
        self.check_letters(letters, alphabet)
        return letters

    def check_letters(self, folded: str, alphabet: Alphabet) -> None:
        """Refuse the first character that is no letter of the alphabet."""
        for character in folded.strip(alphabet.letters):
            if alphabet.accepts(character):
                continue
            if not is_letter(character):
                raise self.error(gettext("{character} is not a letter. Remove it.", character=quote(character)))
            foreign = gettext("{letter} is not in the {language} alphabet. Remove it, or choose another dictionary.")
            raise self.error(foreign.format(letter=quote(character), language=alphabet.name))


@dataclass(frozen=True)
class Number(Field):
    _: KW_ONLY
    low: int
    high: int
    default: int | None = None
    prompt: str = gettext_lazy("Type a number from {low:,} to {high:,}.")  # For when it is needed, and empty.

    @property
    def usual(self) -> str:
        return "" if self.default is None else str(self.default)

    @property
    def schema(self) -> dict[str, object]:
        return {"type": "integer", "minimum": self.low, "maximum": self.high}

    def read(self, params: Params) -> int | None:
        """The number, or None when the field is empty."""
        text = self.text(params)
        if not text:
            return None
        if not re.fullmatch(r"[0-9]{1,18}", text) or not self.low <= int(text) <= self.high:
            message = gettext("{label} must be a whole number from {low:,} to {high:,}.")
            raise self.error(message.format(label=self.label, low=self.low, high=self.high))
        return int(text)

    def value(self, params: Params) -> int:
        """The number, or the default. With neither, the puzzle is unfinished."""
        number = self.read(params)
        if number is not None:
            return number
        if self.default is None:
            raise self.error(str(self.prompt).format(low=self.low, high=self.high), unfinished=True)
        return self.default


@dataclass(frozen=True)
class Choice(Field):
    """One of a few values, each with its label. The first is the default."""

    _: KW_ONLY
    choices: Mapping[str, str]

    @property
    def usual(self) -> str:
        return next(iter(self.choices))

    @property
    def schema(self) -> dict[str, object]:
        return {"type": "string", "enum": list(self.choices)}

    def value(self, params: Params) -> str:
        chosen = self.text(params).lower() or self.usual
        if chosen not in self.choices:
            choices = one_of([choice for choice in self.choices if choice])
            raise self.error(gettext("{label} must be {choices}.", label=self.label, choices=choices))
        return chosen


@dataclass(frozen=True)
class Flag(Field):
    yes = ("true", "1", "yes", "on")
    no = ("false", "0", "no", "off", "")
    usual = "false"

    @property
    def schema(self) -> dict[str, object]:
        return {"type": "boolean"}

    def value(self, params: Params) -> bool:
        text = self.text(params).lower()
        if text not in self.yes + self.no:
            raise self.error(gettext("{name} must be true or false.", name=self.name))
        return text in self.yes


@dataclass(frozen=True)
class Window:
    """The page of a long answer that is wanted."""

    limit: int = 1_000
    offset: int = 0

    @classmethod
    def read(cls, params: Params) -> "Window":
        return cls(LIMIT.value(params), OFFSET.value(params))

    @property
    def part(self) -> slice:
        return slice(self.offset, self.offset + self.limit)


COMMON = Flag("common", gettext_lazy("Common words only"), gettext_lazy("Those that most speakers know."))
LIMIT = Number(
    "limit", gettext_lazy("Limit"), gettext_lazy("How many answers to list."), low=0, high=10_000, default=Window.limit
)
OFFSET = Number(
    "offset", gettext_lazy("Offset"), gettext_lazy("How many answers to skip."), low=0, high=1_000_000_000, default=0
)

# Byte-order marks, direction marks and zero-width spaces come along with pasted text.
INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufe0f\ufeff]")
