"""Somebody's own words, hidden a few at a time in boards."""

from collections.abc import Sequence
from contextlib import suppress
from math import isqrt
from random import Random

from solvers.boggle.deal import HIDE, ROWS, deal
from solvers.boggle.notation import LONGEST_SIDE, lay_out, parse
from solvers.boggle.search import hidden_words
from solvers.budget import UNLIMITED, Budget
from solvers.fields import InputError, Params
from solvers.kind.dealer import LEVEL
from solvers.kind.exercise import Entry, Exercise, Sheet, Speller
from solvers.lexicon import Lexicon
from solvers.messages import gettext, later, listed, quote

# The most letters that one board hides, unless one word has more, and its least side.
BOARDS = {"easy": (10, 4), "medium": (20, 5), "": (20, 5), "hard": (28, 6), "expert": (38, 7)}


def hide(entries: Sequence[Entry], params: Params, lexicon: Lexicon, rng: Random, budget: Budget) -> Sheet:
    most_letters, side = BOARDS[LEVEL.value(params)]
    batches: list[list[Entry]] = []
    for entry in rng.sample(entries, len(entries)):
        if batches and sum(len(each.tiles) for each in [*batches[-1], entry]) <= most_letters:
            batches[-1].append(entry)
        else:
            batches.append([entry])
    exercises, notes = [], []
    for batch in batches:
        if exercise := _board(sorted(batch, key=lambda entry: entry.tiles), side, lexicon, rng, budget):
            exercises.append(exercise)
        else:
            message = gettext("{word} is left out, as no board was found for it.")
            notes += [message.format(word=quote(entry.written)) for entry in batch]
    return Sheet(exercises, notes)


def _board(entries: Sequence[Entry], side: int, lexicon: Lexicon, rng: Random, budget: Budget) -> Exercise | None:
    words = [entry.tiles for entry in entries]
    for rows in range(max(isqrt(len("".join(words))) + 1, side), LONGEST_SIDE):
        with suppress(InputError):
            puzzle = parse(
                deal({HIDE.name: " ".join(words), ROWS.name: str(rows)}, rng, lexicon, budget), lexicon.alphabet
            )
            found = {each.word: each.path for each in hidden_words(puzzle, lexicon, UNLIMITED)[0]}
            task = gettext("Find each word through touching tiles, in any direction. A word uses a tile only once.")
            return Exercise(
                lay_out(puzzle, lexicon.alphabet)._replace(task=task),
                tuple(entry.written for entry in entries),
                hint=gettext("Letters in its words: {lengths}.", lengths=listed(sorted(map(len, words)))),
                lines=0,
                entries=tuple(entries),
                paths=tuple(tuple(row * rows + column for row, column in found[word]) for word in words),
            )
    return None


SPELLER = Speller(
    title=later("Hidden in boards"),
    make=hide,
    levels={
        "easy": later("A word or two to a small board."),
        "medium": later("About three words to a board."),
        "hard": later("About four words to a larger board."),
        "expert": later("About six words to a large board."),
    },
)
