"""What a word means: by its own list if that says, and otherwise, in English, by WordNet."""

from dataclasses import dataclass
from urllib.parse import quote

from puzzlesite.dictionaries import builtin
from puzzlesite.dictionaries.builtin.wordnet import FORM_OF
from puzzlesite.dictionaries.glossary import Glossary
from puzzlesite.dictionaries.indexes import Compiled
from puzzlesite.dictionaries.mapped import mapped, remove_all_but
from puzzlesite.environment import fingerprint
from solvers.lexicon import Commonness, commonness
from solvers.messages import later

# Endings, and what the base word has in their place.
INFLECTIONS = {
    "noun": [("s", ""), ("ses", "s"), ("xes", "x"), ("zes", "z"), ("hes", "h"), ("men", "man"), ("ies", "y")],
    "verb": [("s", ""), ("ies", "y"), ("es", ""), ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", "")],
    "adjective": [("er", "e"), ("est", "e"), ("er", ""), ("est", "")],
}
# A definition's template looks these up by value.
TERMS = (
    later("noun"),
    later("verb"),
    later("adjective"),
    later("adverb"),
    later("everyday"),
    later("familiar"),
    later("rare"),
)
WORDNET = f"wordnet-{fingerprint([builtin.DATA / 'wordnet.tsv.xz'])}"
SHORTEST_BASE = 3  # Below this the rules mostly misfire: his is not the plural of hi.


@dataclass(frozen=True)
class Sense:
    word: str  # The base word, where that is what was found.
    part_of_speech: str
    text: str


@dataclass(frozen=True)
class Definition:
    word: str
    other_spellings: tuple[str, ...]
    commonness: Commonness
    senses: tuple[Sense, ...]

    @property
    def wiktionary(self) -> str:
        return f"https://en.wiktionary.org/wiki/{quote(self.word)}"


def look_up(word: str, index: Compiled) -> Definition | None:
    """What the edition says of a word, or None if it lacks the word."""
    if (found := index.lexicon.find(word)) is None:
        return None
    folded = index.lexicon.alphabet.fold(word)
    senses = [Sense(spelling, "", text) for spelling, text in index.glossary[folded]]
    if not senses and index.lexicon.alphabet.language == "en":
        senses = english_senses(folded)
    return Definition(found.spelling, found.other_spellings, commonness(found.rank), tuple(senses))


def english_senses(word: str) -> list[Sense]:
    """The word's own senses, then those of what it may be an inflection of."""
    bases = {part: text[1:] for part, text in wordnet()[word] if text.startswith(FORM_OF)}
    for part, endings in INFLECTIONS.items():
        for ending, replacement in endings:
            base = word.removesuffix(ending) + replacement
            if word.endswith(ending) and not word.endswith("ss") and len(base) >= SHORTEST_BASE and _senses(base, part):
                bases.setdefault(part, base)
    return _senses(word) + [sense for part, base in bases.items() for sense in _senses(base, part)]


def _senses(word: str, only: str | None = None) -> list[Sense]:
    return [Sense(word, part, text) for part, text in wordnet()[word] if only in (None, part) and text[0] != FORM_OF]


def prepare_wordnet() -> None:
    remove_all_but([WORDNET], "wordnet-")
    wordnet()


def wordnet() -> Glossary:
    return mapped(WORDNET, lambda: [builtin.read("wordnet")], lambda sections: Glossary(sections[0]))
