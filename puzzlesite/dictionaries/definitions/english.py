"""What WordNet says of an English word, and of the words that it is an inflection of."""

import re
from collections.abc import Iterator

from puzzlesite.dictionaries import builtin
from puzzlesite.dictionaries.builtin.build.wordnet import FORM_OF
from puzzlesite.dictionaries.definitions.sense import Sense
from puzzlesite.dictionaries.indexes.glossary import Glossary
from puzzlesite.dictionaries.indexes.mapped import mapped, remove_all_but
from puzzlesite.environment import fingerprint

WORDNET = f"wordnet-{fingerprint([builtin.DATA / 'wordnet.tsv.xz'])}"

# Endings, and what the base word has in their place. The first that gives a word is taken.
INFLECTIONS = {
    "noun": [("s", ""), ("ses", "s"), ("xes", "x"), ("zes", "z"), ("hes", "h"), ("men", "man"), ("ies", "y")],
    "verb": [("s", ""), ("ies", "y"), ("es", ""), ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", "")],
    "adjective": [("er", "e"), ("est", "e"), ("er", ""), ("est", "")],
}
SHORTEST_BASE = 3  # Below this the rules mostly misfire: his is not the plural of hi.
DOUBLES = re.compile("[^aeiou]*[aeiou][^aeiouwxy]")  # Pat makes patted, so pated is not its past.
TAKES_ES = ("s", "x", "z", "ch", "sh", "o")


def english_senses(word: str) -> list[Sense]:
    """A word's meanings, the likeliest first: its own if they are in use, and then those of its bases."""
    own = _senses(glossary := wordnet(), word)
    bases = _bases(glossary, word, is_defined=bool(own))
    inflected = [sense for part, base in bases for sense in _senses(glossary, base, part)]
    fewest = max((sense.uses for sense in inflected), default=0) / 100  # Saw is seldom anything but the past of see.
    in_use = [sense for sense in own if sense.uses > fewest]
    others = [sense for sense in own if sense not in in_use] + inflected
    return _most_used_first(in_use) + _most_used_first(others)


def _most_used_first(senses: list[Sense]) -> list[Sense]:
    return sorted(senses, key=lambda sense: -sense.uses)


def _bases(glossary: Glossary, word: str, is_defined: bool) -> list[tuple[str, str]]:
    """Each word that this is a form of, with its part of speech."""
    listed = [(part, text.removeprefix(FORM_OF)) for part, _, text in glossary[word] if text.startswith(FORM_OF)]
    bases = [(part, base) for part, base in listed if base != word]
    for part in INFLECTIONS.keys() - {part for part, _ in listed}:
        # An owner is not more own, and a heed is not the past of anything.
        if not (is_defined and (part == "adjective" or re.fullmatch("[^aeiou]*eed", word))):
            bases += [(part, base) for base in _regular_bases(word, part) if _senses(glossary, base, part)][:1]
    return sorted(bases)


def _regular_bases(word: str, part: str) -> Iterator[str]:
    for ending, replacement in INFLECTIONS[part]:
        base = word.removesuffix(ending) + replacement
        if not word.endswith(ending) or word.endswith("ss") or len(base) < SHORTEST_BASE:
            continue
        if ending == "es" and not base.endswith(TAKES_ES):
            continue
        if ending in ("ed", "ing", "er", "est") and DOUBLES.fullmatch(base):
            continue
        yield base


def _senses(glossary: Glossary, word: str, only: str | None = None) -> list[Sense]:
    rows = (row for row in glossary[word] if only in (None, row[0]))
    return [Sense(word, part, text, int(uses)) for part, uses, text in rows if not text.startswith(FORM_OF)]


def prepare_wordnet() -> None:
    """Unpack WordNet into the cache, and drop any older copy."""
    remove_all_but([WORDNET], "wordnet-")
    wordnet()


def wordnet() -> Glossary:
    return mapped(WORDNET, lambda: [builtin.read("wordnet")], lambda sections: Glossary(sections[0]))
