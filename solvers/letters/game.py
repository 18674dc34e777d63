"""Playing a letters round."""

from dataclasses import replace
from random import Random

from solvers.budget import Budget
from solvers.kind.dealer import disguised
from solvers.kind.game import Game, Review, review_words
from solvers.letters.notation import Letters
from solvers.letters.search import points
from solvers.lexicon import Lexicon
from solvers.lexicon.rack import words_in


def review(puzzle: Letters, lexicon: Lexicon, budget: Budget) -> Review:
    numbers = words_in(puzzle.rack, lexicon, puzzle.min_length, puzzle.pattern)
    return review_words(points(int(lexicon.index.lengths[numbers[:1]].sum()), puzzle.rack), numbers, lexicon)


def disguise(puzzle: Letters, lexicon: Lexicon, rng: Random) -> Letters:
    """Hide the longest words, and any of five letters or more."""
    longest = lexicon.index.lengths[words_in(puzzle.rack, lexicon, puzzle.min_length)[:1]]
    return replace(puzzle, rack=disguised(puzzle.rack, int(longest.min(initial=5)), lexicon, rng))


GAME = Game(review=review, disguise=disguise, deal_params={"nine": "true"})
