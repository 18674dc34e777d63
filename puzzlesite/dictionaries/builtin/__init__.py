"""The word lists and definitions that ship with the site. `rebuild_builtin` makes the files in `data/`."""

import lzma
from functools import cache
from pathlib import Path

from django.db import transaction

from puzzlesite.dictionaries.models import Dictionary
from puzzlesite.dictionaries.wordlist import Packed

DATA = Path(__file__).parent / "data"
NAMES = {"british": "British English", "american": "American English"}  # The first is the default.


def read(name: str) -> bytes:
    return lzma.decompress((DATA / f"{name}.tsv.xz").read_bytes())


@transaction.atomic
def install() -> None:
    """Give an empty database its dictionaries."""
    source, licence = "SCOWL, by Kevin Atkinson and others", "Free to use and share, with its notices"
    for slug, name in NAMES.items():
        dictionary = Dictionary(slug=slug, name=name, source=source, licence=licence, downloadable=True)
        dictionary.is_default = slug == next(iter(NAMES))
        dictionary.publish(Packed.from_text("en", read(slug)), "Built in")


def english_ranks() -> dict[str, int]:
    """How common each word is, by the default list where both have it."""
    cells = [cell for slug in reversed(NAMES) for cell in read(slug).decode().split()]
    return dict(zip(cells[::2], map(int, cells[1::2]), strict=True))


@cache
def notices() -> dict[str, str]:
    return {name: (DATA / f"{name}-notice.txt").read_text("utf-8") for name in ("scowl", "wordnet")}
