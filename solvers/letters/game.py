"""Playing a letters round."""

from dataclasses import replace
from random import Random

from solvers.budget import Budget
from solvers.kind.dealer import disguised
from solvers.kind.game import Game, Review, review_words
from solvers.letters.notation import Letters
from solvers.letters.search import find_plays
from solvers.lexicon import Lexicon
from solvers.lexicon.rack import words_in


def review(puzzle: Letters, lexicon: Lexicon, budget: Budget) -> Review:
    plays = find_plays(puzzle, lexicon, budget)
    return review_words(int(plays.points.max(initial=0)), plays.numbers, lexicon, plays.complete)


def disguise(puzzle: Letters, lexicon: Lexicon, rng: Random) -> Letters:
    """Hide the longest words, and any of five letters or more."""
    numbers = words_in(puzzle.rack, lexicon, puzzle.min_length)
    longest = int(lexicon.index.lengths[numbers].max(initial=0))
    shortest_hidden = min(longest, 5) if longest else 5
    return replace(puzzle, rack=disguised(puzzle.rack, shortest_hidden, lexicon, rng))


GAME = Game(review=review, disguise=disguise, deal_params={"nine": "true"})
