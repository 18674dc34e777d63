"""The built-in definitions, from Debian's `wordnet-base` package: a word's first sense as each part of speech."""

import re
from collections.abc import Iterator
from pathlib import Path

from puzzlesite.dictionaries.glossary import Glossary

DATABASE = Path("/usr/share/wordnet")
PARTS_OF_SPEECH = {"noun": "noun", "verb": "verb", "adj": "adjective", "adv": "adverb"}
FORM_OF = "="  # Marks an irregular form's base word, in place of a definition.


def glossary_text() -> bytes:
    return Glossary.text_of(row for name, part in PARTS_OF_SPEECH.items() for row in _rows(name, part))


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
        for synset in (synsets[offset] for offset in rest[-int(count or 0) :]):
            head, _, gloss = synset.partition(" | ")
            if re.search(rf" {word}(\(\w+\))? [0-9a-f] ", head[16:]):
                defined.add(word)
                yield word, part, re.split(r'[;:] *"', gloss)[0].strip("; ")
                break
    for form, *bases in map(str.split, _lines(f"{name}.exc")):
        if re.fullmatch("[a-z]+", form):
            yield from ((form, part, FORM_OF + base) for base in bases if base in defined and base != form)


def _lines(name: str) -> list[str]:
    return (DATABASE / name).read_text("utf-8").splitlines()
