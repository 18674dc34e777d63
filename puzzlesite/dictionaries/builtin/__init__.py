"""The word lists and definitions that ship with the site. `rebuild_builtin` makes the files in `data/`.

A program can import this with no settings, database or data folder.
"""

import lzma
from functools import cache
from pathlib import Path

from puzzlesite.dictionaries import frequency
from puzzlesite.dictionaries.wordlist import Packed, WordList
from solvers.lexicon import Lexicon

DATA = Path(__file__).parent / "data"
NAMES = {"british": "British English", "american": "American English"}
DEFAULT = "british"

# The names of their editions, which would take a second to work out.
DIGESTS = {
    "british": "aeafdfaa8541ac6dc7d5fe604328b3ca7e6f5bebbc54d0e764765a54b2f3243f",
    "american": "72364c486900dcf54dc5526adeda5a8a00a3978a7f9ee5e3f166d51ec9df6e56",
}
# Those that earlier releases shipped. A site that still has one current moves on from it.
FORMER = {
    "british": {"54df35cc7d511348286bbf381c04bb0fa05b234fd6b64e16a8537abec2a39cf8"},
    "american": {"637ff8091e568add8b28ab33c0609b70995c147de4c3df0119080c48d781a99e"},
}


def read(name: str) -> bytes:
    return lzma.decompress((DATA / f"{name}.tsv.xz").read_bytes())


def word_list(slug: str) -> WordList:
    """The files hold only each word's tier. Its place within that is wordfreq's, whose data is not ours to ship."""
    return WordList("en", frequency.within_tiers(_tiers(slug)))


def packed(slug: str) -> Packed:
    return word_list(slug).pack()


@cache
def lexicon(slug: str) -> Lexicon:
    """A built-in dictionary, with how common each word is."""
    if slug not in NAMES:
        raise ValueError(f"There is no built-in dictionary called {slug!r}. Choose from: {', '.join(NAMES)}.")
    words = word_list(slug)
    return Lexicon.from_ranks(words.ranks, words.alphabet)


def english_tiers() -> dict[str, int]:
    """By the default list, where both have the word."""
    return _tiers("american") | _tiers("british")


def _tiers(slug: str) -> dict[str, int]:
    cells = read(slug).decode().split()
    return dict(zip(cells[::2], map(int, cells[1::2]), strict=True))


@cache
def notices() -> dict[str, str]:
    return {name: (DATA / f"{name}-notice.txt").read_text("utf-8") for name in ("scowl", "wordnet")}
