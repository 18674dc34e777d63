"""Somebody's own words, hidden a few at a time in boards."""

from collections.abc import Sequence
from math import isqrt
from random import Random

from solvers.boggle.board import Board
from solvers.boggle.deal import HIDE, ROWS, STEPS_A_BOARD, deal
from solvers.boggle.notation import lay_out, parse
from solvers.boggle.trace import trace
from solvers.budget import UNLIMITED, Budget
from solvers.fields import InputError, Params
from solvers.kind.dealer import LEVEL, OutOfSteps
from solvers.kind.exercise import Entry, Exercise, Sheet, Speller
from solvers.lexicon import Lexicon
from solvers.messages import gettext, gettext_lazy, listed, quote

# The most letters that one board hides, unless one word has more, and its least side.
BOARDS = {"easy": (10, 4), "medium": (20, 5), "": (20, 5), "hard": (28, 6), "expert": (38, 7)}
SIZES_TRIED = 3


def hide(entries: Sequence[Entry], params: Params, lexicon: Lexicon, rng: Random, budget: Budget) -> Sheet:
    """Share a spelling list between boards, a few words to each."""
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
    least = max(isqrt(len("".join(words))) + 1, side)
    for rows in range(least, least + SIZES_TRIED):
        try:
            dealt = deal({HIDE.name: " ".join(words), ROWS.name: str(rows)}, rng, lexicon, budget)
        except OutOfSteps:
            raise
        except InputError:
            continue
        puzzle = parse(dealt, lexicon.alphabet)
        if all(paths := tuple(_path(word, puzzle.board, lexicon) for word in words)):
            task = gettext("Find each word through touching tiles, in any direction. A word uses a tile only once.")
            return Exercise(
                lay_out(puzzle, lexicon.alphabet)._replace(task=task),
                tuple(entry.written for entry in entries),
                hint=gettext("Letters in its words: {lengths}.", lengths=listed(sorted(map(len, words)))),
                lines=0,
                entries=tuple(entries),
                paths=paths,
            )
    return None


def _path(word: str, board: Board, lexicon: Lexicon) -> tuple[int, ...]:
    """The cells of one path for a word.

    It may be empty for one letter over and over, which has too many paths to try.
    """
    traces = trace(board, lexicon.only(word), 1, UNLIMITED, most_steps=STEPS_A_BOARD)
    return tuple(cell for path in traces.cells(slice(1)) for cell in path)


SPELLER = Speller(
    title=gettext_lazy("Hidden in boards"),
    make=hide,
    levels={
        "easy": gettext_lazy("A word or two to a small board."),
        "medium": gettext_lazy("About three words to a board."),
        "hard": gettext_lazy("About four words to a larger board."),
        "expert": gettext_lazy("About six words to a large board."),
    },
)
