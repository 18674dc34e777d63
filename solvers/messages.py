"""What people read.

A message is one whole sentence with named values, as no other language can follow one that is put together from parts.
It is in English until a program binds a translator.
"""

from collections.abc import Sequence
from gettext import NullTranslations
from typing import Any, Protocol


class Translator(Protocol):
    def gettext(self, message: str, /) -> str: ...
    def ngettext(self, singular: str, plural: str, count: int, /) -> str: ...


_translator: Translator = NullTranslations()


def bind(translator: Translator) -> None:
    global _translator
    _translator = translator


def gettext(message: str, /, **values: object) -> str:
    translated = _translator.gettext(message)
    return translated.format_map(values) if values else translated


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """For a sentence in which `{count}` can be 1."""
    return _translator.ngettext(singular, plural, count).format(count=count, **values)


class Later(str):
    """It equals its English, and `str` translates it."""

    message: str
    values: dict[str, Any]

    def __str__(self) -> str:
        return gettext(self.message, **self.values)


def later(message: str, /, **values: object) -> str:
    """A message that is made at import, before any reader's language is known."""
    text = Later(message.format_map(values) if values else message)
    text.message, text.values = message, values
    return text


def quote(text: str) -> str:
    """Something typed, made fit to stand in a message."""
    shown = "".join(c if c.isprintable() else f"U+{ord(c):04X}" for c in text[:30])
    return gettext("“{text}”", text=shown + "…" if len(text) > 30 else shown)


def listed(items: Sequence[object]) -> str:
    """As in “1, 2 and 3”."""
    *most, last = map(str, items)
    return gettext("{most} and {last}", most=", ".join(most), last=last) if most else last


def one_of(items: Sequence[object]) -> str:
    """As in “1, 2 or 3”."""
    *most, last = map(str, items)
    return gettext("{most} or {last}", most=", ".join(most), last=last) if most else last


def counted(count: int, unit: str) -> str:
    """A figure that stands apart from any grammar, as those in “12 words, 40 points” do."""
    match unit:
        case "letter":
            return ngettext("{count:,} letter", "{count:,} letters", count)
        case "word":
            return ngettext("{count:,} word", "{count:,} words", count)
        case "tile":
            return ngettext("{count:,} tile", "{count:,} tiles", count)
        case "pip":
            return ngettext("{count:,} pip", "{count:,} pips", count)
        case "point":
            return ngettext("{count:,} point", "{count:,} points", count)
    raise ValueError(f"Nothing is counted in {unit!r}.")
