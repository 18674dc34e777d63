"""Where each language's definitions come from. To give a language some, write a module like `english` and add a row."""

from collections.abc import Callable
from typing import NamedTuple

from puzzlesite.dictionaries.definitions import english
from puzzlesite.dictionaries.definitions.sense import Sense


class Provider(NamedTuple):
    senses: Callable[[str], list[Sense]]  # Those of a folded word, the likeliest first.
    prepare: Callable[[], None]  # Run at each start, so that no visitor waits for its data.


PROVIDERS = {"en": Provider(english.english_senses, english.prepare_wordnet)}


def provided_senses(folded: str, language: str) -> list[Sense]:
    return PROVIDERS[language].senses(folded) if language in PROVIDERS else []
