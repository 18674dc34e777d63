"""The word lists and definitions that ship with the site. `rebuild_builtin` makes the files in `data/`.

A program can import this with no settings, database or data folder.
"""

import lzma
from functools import cache
from pathlib import Path

from puzzlesite.dictionaries.wordlist import Packed, WordList
from solvers.lexicon import Lexicon

DATA = Path(__file__).parent / "data"
NAMES = {"british": "British English", "american": "American English"}
DEFAULT = "british"


def read(name: str) -> bytes:
    return lzma.decompress((DATA / f"{name}.tsv.xz").read_bytes())


def packed(slug: str) -> Packed:
    return Packed.from_text("en", read(slug))


@cache
def lexicon(slug: str) -> Lexicon:
    """A built-in dictionary, with how common each word is."""
    if slug not in NAMES:
        raise ValueError(f"There is no built-in dictionary called {slug!r}. Choose from: {', '.join(NAMES)}.")
    words = WordList.from_text("en", read(slug))
    return Lexicon.from_ranks(words.ranks, words.alphabet)


def english_ranks() -> dict[str, int]:
    """How common each word is, by the default list where both have it."""
    cells = [cell for slug in reversed(NAMES) for cell in read(slug).decode().split()]
    return dict(zip(cells[::2], map(int, cells[1::2]), strict=True))


@cache
def notices() -> dict[str, str]:
    return {name: (DATA / f"{name}-notice.txt").read_text("utf-8") for name in ("scowl", "wordnet")}
