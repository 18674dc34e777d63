"""Playing a board."""

from collections.abc import Sequence
from math import isqrt
from random import Random

from solvers.boggle.deal import HIDE, ROWS, deal
from solvers.boggle.notation import HIDDEN, LONGEST_SIDE, Boggle, lay_out, parse
from solvers.boggle.scoring import score_of
from solvers.boggle.search import hidden_words
from solvers.boggle.trace import trace
from solvers.budget import UNLIMITED, Budget
from solvers.kind.game import Exercise, Game, Review, Speller, review_words, word_hints
from solvers.kind.referee import as_read
from solvers.lexicon import Lexicon
from solvers.messages import gettext, later, listed, ngettext


def review(puzzle: Boggle, lexicon: Lexicon, budget: Budget) -> Review:
    traces = trace(puzzle.board, lexicon, puzzle.min_length, budget)
    usual = review_words(score_of(traces, lexicon, puzzle.scoring), traces.numbers, lexicon, traces.complete)
    if not (hidden := hidden_words(puzzle, lexicon, budget)[0]):
        return usual
    extra = sum(found.points for found in hidden if found.length < puzzle.min_length or found.word not in lexicon)
    notable = tuple(dict.fromkeys([*(as_read(found.word, lexicon) for found in hidden), *usual.notable]))
    return Review(usual.best + extra, notable, word_hints(notable[0], _look_for, lexicon), usual.complete)


def _look_for(length: int) -> str:
    return ngettext("Look for a hidden word of {count} letter.", "Look for a hidden word of {count} letters.", length)


def hide_in_board(words: Sequence[str], lexicon: Lexicon, rng: Random) -> Exercise:
    """The board has a cell for every letter and some to spare, so the words always fit."""
    side = min(max(isqrt(len("".join(words))) + 1, 5), LONGEST_SIDE)
    params = deal({HIDE.name: " ".join(words), ROWS.name: str(side)}, rng, lexicon, UNLIMITED)
    layout = lay_out(parse(params, lexicon.alphabet), lexicon.alphabet)
    task = gettext("Through touching tiles, find words of {lengths} letters.", lengths=listed(sorted(map(len, words))))
    return Exercise(layout._replace(task=task), tuple(words))


GAME = Game(
    review=review,
    adds_up=True,
    cancels=True,
    seconds=180,
    spoilers=(HIDDEN.name,),
    speller=Speller(later("Hidden in boards"), hide_in_board, 20),
)
