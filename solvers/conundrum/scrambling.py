"""Somebody's own words, each with its letters out of order."""

from collections.abc import Sequence
from itertools import pairwise
from random import Random

from solvers.budget import Budget
from solvers.fields import Params
from solvers.kind.dealer import LEVEL, SHUFFLES
from solvers.kind.exercise import Entry, Exercise, Sheet, Speller
from solvers.kind.layout import Layout, letter_pieces
from solvers.lexicon import Lexicon
from solvers.lexicon.rack import words_in
from solvers.messages import gettext, gettext_lazy, listed, quote

LONG = 11  # Longer words need a whole line, so they go last.
STEPS_A_LETTER = 100


def scramble(entries: Sequence[Entry], params: Params, lexicon: Lexicon, rng: Random, budget: Budget) -> Sheet:
    level, letters = LEVEL.value(params), "".join(entry.tiles for entry in entries)
    exercises, notes = [], []
    for entry in sorted(rng.sample(entries, len(entries)), key=lambda entry: len(entry.tiles) > LONG):
        if len(set(entry.tiles)) == 1:
            message = gettext("{word} is left out, as its letters have no other order.")
            notes.append(message.format(word=quote(entry.written)))
            continue
        budget.spend(STEPS_A_LETTER * len(entry.tiles))
        spare = rng.choice(letters) if level == "expert" else ""
        tiles = _jumbled(entry.tiles, spare, level, lexicon, rng)
        task = gettext("Unscramble each word. One letter is spare.") if spare else gettext("Unscramble each word.")
        layout = Layout((letter_pieces(tiles, lexicon.alphabet),), task)
        exercises.append(Exercise(layout, (entry.written,), _hint(entry, entries, level, lexicon), entries=(entry,)))
    return Sheet(exercises, notes)


def _jumbled(word: str, spare: str, level: str, lexicon: Lexicon, rng: Random) -> str:
    """The shuffle of a word that gives least away.

    One candidate is the word with its first letter moved to the end, so there is always an order that differs.
    """

    def faults(order: str) -> tuple[int, ...]:
        kept_pairs = sum(first + second in word for first, second in pairwise(order))
        hard = kept_pairs if level in ("hard", "expert") else 0
        return word in order, lexicon.language.shows_unfit(order), order in lexicon, order[0] == word[0], hard

    shuffles = ["".join(rng.sample(word + spare, len(word + spare))) for _ in range(SHUFFLES)]
    return min([*shuffles, word[1:] + spare + word[0]], key=faults)


def _hint(entry: Entry, entries: Sequence[Entry], level: str, lexicon: Lexicon) -> str:
    """A scrambled word's hint: its apostrophe, its parts, and enough of its start to tell it from its anagrams."""
    word, hints = entry.tiles, []
    common = lexicon.spellings(lexicon.common_among(words_in(word, lexicon, len(word))))
    alike = {
        *map(lexicon.alphabet.fold, common),
        *(each.tiles for each in entries if sorted(each.tiles) == sorted(word)),
    }
    start = word[0] if level == "easy" else ""
    while any(other.startswith(start) for other in alike - {word}):
        start = word[: len(start) + 1]
    if start:
        hints.append(gettext("It starts with {letter}.", letter=lexicon.alphabet.upper(start)))
    if {"'", "’"} & set(entry.written):
        hints.append(gettext("It has an apostrophe."))
    if len(parts := lexicon.alphabet.fold(entry.written).split()) > 1:
        lengths = listed([sum(map(str.isalpha, part)) for part in parts])
        hints.append(gettext("Its words have {lengths} letters.", lengths=lengths))
    return " ".join(hints)


SPELLER = Speller(
    title=gettext_lazy("Scrambled"),
    make=scramble,
    levels={
        "easy": gettext_lazy("The first letter is given."),
        "medium": gettext_lazy("The letters are shuffled."),
        "hard": gettext_lazy("Letters that go together are parted."),
        "expert": gettext_lazy("Each word has one letter too many."),
    },
    needs_bank=False,
)
