"""The built-in definitions, from Debian's `wordnet-base` package: a word's first sense as each part of speech."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from puzzlesite.dictionaries.indexes.glossary import Glossary

DATABASE = Path("/usr/share/wordnet")
PARTS_OF_SPEECH = {"noun": "noun", "verb": "verb", "adj": "adjective", "adv": "adverb"}
FORM_OF = "="  # Marks an irregular form's base word, in place of a definition.
ANIMALS, PRODUCTS = "05", ("13", "27")  # WordNet's topics. The products are foods and substances.
MOSTLY_ANIMALS = """
    anchovy bunny canary chameleon crane cuckoo dodo donkey mole ostrich piranha prawn shrimp skunk sloth slug tiger
    tuna turtle weasel whale yak
"""
SENSE_CODES = {"1": "noun", "2": "verb", "3": "adjective", "4": "adverb", "5": "adjective"}
# Where WordNet lacks a form, or gives it a base that nobody means. Singe makes singeing.
CORRECTIONS = {
    "noun": {"taxes": ["tax"]},
    "verb": {
        "being": ["be"],
        "does": ["do"],
        "doing": ["do"],
        "feed": ["feed"],
        "goes": ["go"],
        "going": ["go"],
        "is": ["be"],
        "singing": ["sing"],
        "swinging": ["swing"],
    },
}


def glossary_text() -> bytes:
    """Rows of a word, a part of speech, how often WordNet's corpus uses it as that, and a definition."""
    uses = _uses()
    rows = (row for name, part in PARTS_OF_SPEECH.items() for row in _rows(name, part))
    return Glossary.text_of((word, part, str(uses[word, part]), text) for word, part, text in rows)


def notice() -> str:
    """The licence, which heads every file of the database on numbered lines."""
    lines = (line for line in _lines("data.adv") if line.startswith(" "))
    return "".join(re.sub(r"^ +\d+ ?", "", line).rstrip() + "\n" for line in lines)


def _rows(name: str, part: str) -> Iterator[tuple[str, str, str]]:
    synsets = {line[:8]: line for line in _lines(f"data.{name}")}
    defined = set()
    for line in _lines(f"index.{name}"):
        word, _, count, *rest = line.split() if re.match("[a-z]{2,} ", line) else ("", "", "")
        # A sense in which the word has a capital is a name's.
        parted = (synsets[offset].partition(" | ") for offset in rest[-int(count or 0) :])
        senses = [(head, gloss) for head, _, gloss in parted if re.search(rf" {word}(\(\w+\))? [0-9a-f] ", head[16:])]
        if senses:
            defined.add(word)
            yield word, part, _first(word, senses)
    for form, bases in _irregular_forms(name).items():
        if re.fullmatch("[a-z]+", form):
            yield from ((form, part, FORM_OF + base) for base in bases if base in defined)


def _first(word: str, senses: list[tuple[str, str]]) -> str:
    """The sense to show.

    An animal is preferred, as WordNet often lists it after its flesh or fur, or a person who is like it.
    """
    texts = [(head.split()[1], re.split(r'[;:] *"', gloss)[0].strip("; ")) for head, gloss in senses]
    animals = [text for topic, text in texts if topic == ANIMALS]
    is_its_product = texts[0][0] in PRODUCTS and re.search(rf"\b({word}|flesh|fur|pelt)\b", texts[0][1])
    return animals[0] if animals and (is_its_product or word in MOSTLY_ANIMALS.split()) else texts[0][1]


def _irregular_forms(name: str) -> dict[str, list[str]]:
    """Each irregular form with its bases. One that is its own base only looks inflected, as seed does."""
    forms = defaultdict[str, list[str]](list)
    for form, *bases in map(str.split, _lines(f"{name}.exc")):
        forms[form] += bases
    return forms | CORRECTIONS.get(name, {})


def _uses() -> Counter[tuple[str, str]]:
    uses = Counter[tuple[str, str]]()
    for sense, _, count in map(str.split, _lines("cntlist.rev")):
        word, _, code = sense.partition("%")
        uses[word, SENSE_CODES[code[0]]] += int(count)
    return uses


def _lines(name: str) -> list[str]:
    return (DATABASE / name).read_text("utf-8").splitlines()
