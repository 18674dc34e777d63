"""The built-in word lists, from Debian's `scowl` package."""

import gzip
import re
from pathlib import Path

from puzzlesite.dictionaries.wordlist import WordList
from solvers.alphabet import ENGLISH
from solvers.lexicon import EVERYDAY, FAMILIAR, RARE

LISTS = Path("/usr/share/dict/scowl")
README = Path("/usr/share/doc/scowl/README.gz")

CATEGORIES = {
    "british": ["english", "british", "british_z", "british_variant_1", "british_variant_2"],
    "american": ["english", "american", "variant_1", "variant_2"],
}
# A word's rank is about how many words SCOWL has up to the smallest size that lists it.
RANKS = {10: 4_000, 20: 12_000, 35: EVERYDAY, 40: 45_000, 50: 62_000, 55: 68_000, 60: FAMILIAR, 70: 115_000, 80: RARE}

# Any other entry with no vowel is an abbreviation. This list and the next are model-labelled.
VOWELLESS_WORDS = """
    brr brrr crwth crwths cwm cwms hmm nth pfft phpht pht psst pst pwn pwns sh shh tsk tsks tsktsk tsktsks zzz
"""
# Everyday words that SCOWL files as abbreviations, as remote variants or under the other country.
MISSED_BY_BOTH = "admin admins app apps bio bios bro bros intro intros leant loch lochs max ok tech techs wifi"
MISSED = {
    "british": f"{MISSED_BY_BOTH} annexe annexes hiccupped hiccupping kirk kirks maths whiskey whiskeys",
    "american": f"{MISSED_BY_BOTH} annexe dreamt maths whiskey",
}


def word_list(slug: str) -> WordList:
    ranks: dict[str, int] = {}
    vowelless = VOWELLESS_WORDS.split()
    for size, rank in RANKS.items():
        files = [LISTS / f"{category}-words.{size}" for category in CATEGORIES[slug]]
        for entry in (entry for file in files if file.exists() for entry in file.read_text("utf-8").split()):
            word = ENGLISH.fold(entry)
            if (
                entry.islower()
                and re.fullmatch("[a-z]{2,}", word)
                and (re.search("[aeiouy]", word) or word in vowelless)
            ):
                ranks.setdefault(word, rank)
    return WordList("en", ranks | {word: min(ranks.get(word, RARE), EVERYDAY) for word in MISSED[slug].split()})


def notice() -> str:
    """The whole of the README's section on copyright."""
    readme = gzip.decompress(README.read_bytes()).decode("utf-8")
    return readme[readme.index("\nCOPYRIGHT, SOURCES, and CREDITS:") : readme.index("\nFUTURE PLANS:")].strip() + "\n"
