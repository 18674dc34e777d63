"""Definitions as clues."""

import re
from collections.abc import Sequence
from textwrap import shorten

from puzzlesite.dictionaries.definitions import look_up
from puzzlesite.dictionaries.english import english_senses
from puzzlesite.dictionaries.indexes import compiled
from puzzlesite.dictionaries.models import Edition
from solvers.kind.exercise import Entry
from solvers.lexicon.unfit import says_unfit
from solvers.messages import gettext, listed, quote
from solvers.sheets.entries import LONGEST_CLUE

BLANK = "___"
WELL_USED = 10  # Short of this, a noun comes first: on a list, a badger is seldom a verb.
SENSES_TRIED, TELLTALE = 3, 5  # A word that starts with so many of the answer's letters gives it away.


def with_clues(entries: Sequence[Entry], edition: Edition, notes: list[str]) -> list[Entry]:
    """A teacher's own clue stands."""
    clued = [entry._replace(clue=entry.clue or _clue(entry, edition)) for entry in entries]
    if lacking := [quote(entry.written) for entry in clued if not entry.clue]:
        message = gettext(
            "There is no clue for {words}, so the sheet gives a first letter. Add a clue after an = sign."
        )
        notes.append(message.format(words=listed(lacking)))
    return [entry._replace(clue=entry.clue or _first_letter(entry)) for entry in clued]


def _first_letter(entry: Entry) -> str:
    return gettext("It starts with {letter}.", letter=entry.written[0].upper())


def _clue(entry: Entry, edition: Edition) -> str:
    """The likeliest sense that is fit for a class. One that uses the word itself comes last, with that blanked out."""
    if not entry.written.isalpha():  # The letters of it's spell another word.
        return ""
    found = look_up(entry.tiles, compiled(edition)) if edition.dictionary.visible else None
    senses = found.senses if found else english_senses(entry.tiles) if edition.language == "en" else ()
    likely = sorted(senses[:SENSES_TRIED], key=lambda sense: sense.uses < WELL_USED and sense.part_of_speech != "noun")
    texts = [(sense.text.partition(";")[0], sense.word) for sense in likely]
    clues = [_blanked(_blanked(text, entry.written), base) for text, base in texts if not says_unfit(text)]
    return shorten(min(clues, key=lambda clue: BLANK in clue, default=""), LONGEST_CLUE, placeholder="…")


def _blanked(text: str, word: str) -> str:
    ending = r"\w*" if len(word) > 3 else "s?"
    return re.sub(rf"(?i)\b{re.escape(word[:TELLTALE])}{ending}\b", BLANK, text)
