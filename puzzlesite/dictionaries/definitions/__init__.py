"""What a word means: by its own list if that says, and otherwise by the provider for its language."""

from dataclasses import dataclass
from urllib.parse import quote

from puzzlesite.dictionaries.definitions.providers import provided_senses
from puzzlesite.dictionaries.definitions.sense import Sense
from puzzlesite.dictionaries.indexes.building import EditionIndex
from solvers.alphabet import OTHER
from solvers.lexicon import Commonness, commonness
from solvers.messages import gettext_lazy

# A definition's template looks these up by value.
TERMS = (
    gettext_lazy("noun"),
    gettext_lazy("verb"),
    gettext_lazy("adjective"),
    gettext_lazy("adverb"),
    gettext_lazy("everyday"),
    gettext_lazy("familiar"),
    gettext_lazy("rare"),
)


@dataclass(frozen=True)
class Definition:
    word: str
    other_spellings: tuple[str, ...]
    commonness: Commonness
    senses: tuple[Sense, ...]
    language: str

    @property
    def wiktionary(self) -> str:
        language = "en" if self.language == OTHER else self.language
        return f"https://{language}.wiktionary.org/wiki/{quote(self.word)}"


def look_up(word: str, index: EditionIndex) -> Definition | None:
    """What the edition says of a word, or None if it lacks the word."""
    if (found := index.lexicon.find(word)) is None:
        return None
    folded, language = index.lexicon.alphabet.fold(word), index.lexicon.alphabet.language
    own = [Sense(spelling, "", text) for spelling, text in index.glossary[folded]]
    senses = own or provided_senses(folded, language)
    return Definition(found.spelling, found.other_spellings, commonness(found.rank), tuple(senses), language)
