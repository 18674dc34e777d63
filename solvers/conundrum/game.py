"""Playing a conundrum."""

from random import Random

from solvers.budget import Budget
from solvers.conundrum.check import POINTS
from solvers.conundrum.notation import Conundrum
from solvers.conundrum.scrambling import SPELLER
from solvers.kind.dealer import USUAL_GAME, disguised
from solvers.kind.game import Game
from solvers.kind.goal import Review, review_words
from solvers.kind.skill import Skill
from solvers.lexicon import Lexicon
from solvers.lexicon.rack import words_in
from solvers.messages import gettext_lazy

STEPS_TO_SEE = 2  # One to see past the disguise, and one to find the word.


def review(puzzle: Conundrum, lexicon: Lexicon, budget: Budget) -> Review:
    numbers = words_in(puzzle.rack, lexicon, len(puzzle.rack))
    return review_words(POINTS if len(numbers) else 0, numbers, lexicon, "letter")


def disguise(puzzle: Conundrum, lexicon: Lexicon, rng: Random) -> Conundrum:
    return Conundrum(disguised(puzzle.rack, len(puzzle.rack), lexicon, rng))


def attempt(puzzle: Conundrum, skill: Skill, lexicon: Lexicon, rng: Random, budget: Budget) -> str:
    """A computer player's answer, or nothing. Length does not count against it, as every player knows the length."""
    known = [word for word in review(puzzle, lexicon, budget).notable if skill.knows(word, lexicon, rng)]
    return known[0] if known and skill.follows(STEPS_TO_SEE, rng) else ""


GAME = Game(
    review=review,
    pitch=gettext_lazy("One word, nine letters"),
    disguise=disguise,
    deal_params=USUAL_GAME,
    is_race=True,
    attempt=attempt,
    speller=SPELLER,
)
