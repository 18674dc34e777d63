"""The parameters of a puzzle: how each is read from text, and what is said when it cannot be."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import ClassVar

from solvers.alphabet import Alphabet, is_letter, normalize

Params = Mapping[str, str]


class InputError(ValueError):
    """Something typed that cannot be used. The message names the cause and the way out."""

    def __init__(self, field: str, message: str) -> None:
        super().__init__(message)
        self.field = field
        self.message = message


class Unfinished(InputError):
    """Not wrong, only half typed."""


class Stored(str):
    """Text that was accepted once and kept. It opens whatever its length, since folding œ to oe can double that."""


@dataclass(frozen=True)
class Field:
    name: str
    label: str
    help: str = ""
    most_characters: ClassVar[int] = 5_000

    @property
    def usual(self) -> str:
        """The text that means the same as none."""
        return ""

    @property
    def schema(self) -> dict[str, object]:
        """What the field takes, in JSON Schema."""
        return {"type": "string"}

    def text(self, params: Params) -> str:
        typed = params.get(self.name, "")
        if len(typed) > self.most_characters and not isinstance(typed, Stored):
            raise self.error(f"That is {len(typed):,} characters, and the most is {self.most_characters:,}.")
        return INVISIBLE.sub("", normalize(typed)).strip()

    def error(self, message: str, *, unfinished: bool = False) -> InputError:
        return (Unfinished if unfinished else InputError)(self.name, message)


@dataclass(frozen=True)
class Text(Field):
    def words(self, params: Params) -> list[str]:
        """The entries between spaces or commas."""
        return re.findall(r"[^\s,;]+", self.text(params))

    def check_letters(self, folded: str, alphabet: Alphabet) -> None:
        """Refuse the first character that is no letter of the alphabet."""
        for character in folded.strip(alphabet.letters):
            if not alphabet.accepts(character):
                why = f"is not in the {alphabet.name} alphabet" if is_letter(character) else "is not a letter"
                way_out = "Remove it, or choose another dictionary." if is_letter(character) else "Remove it."
                raise self.error(f"{quote(character)} {why}. {way_out}")


@dataclass(frozen=True)
class Number(Field):
    _: KW_ONLY
    low: int
    high: int
    default: int | None = None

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
            raise self.error(f"{self.label} must be a whole number from {self.low:,} to {self.high:,}.")
        return int(text)

    def value(self, params: Params) -> int:
        """The number, or the default. With neither, the puzzle is unfinished."""
        number = self.read(params)
        if number is not None:
            return number
        if self.default is None:
            raise self.error(f"Type the {self.label.lower()}, from {self.low:,} to {self.high:,}.", unfinished=True)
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
            raise self.error(f"{self.label} must be {listed([choice for choice in self.choices if choice], 'or')}.")
        return chosen


@dataclass(frozen=True)
class Flag(Field):
    yes = ("true", "1", "yes", "on")
    no = ("false", "0", "no", "off", "")

    @property
    def usual(self) -> str:
        return "false"

    @property
    def schema(self) -> dict[str, object]:
        return {"type": "boolean"}

    def value(self, params: Params) -> bool:
        text = self.text(params).lower()
        if text not in self.yes + self.no:
            raise self.error(f"{self.name} must be true or false.")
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


LIMIT = Number("limit", "Limit", "How many answers to list.", low=0, high=10_000, default=Window.limit)
OFFSET = Number("offset", "Offset", "How many answers to skip.", low=0, high=1_000_000_000, default=0)

# Byte-order marks, direction marks and zero-width spaces come along with pasted text.
INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufe0f\ufeff]")


def quote(text: str) -> str:
    """Something typed, made fit to stand in a message."""
    shown = "".join(c if c.isprintable() else f"U+{ord(c):04X}" for c in text[:30])
    return f"“{shown}{'…' if len(text) > 30 else ''}”"


def listed(items: Sequence[object], conjunction: str = "and") -> str:
    """As in “1, 2 and 3”."""
    *most, last = map(str, items)
    return f"{', '.join(most)} {conjunction} {last}" if most else last


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
