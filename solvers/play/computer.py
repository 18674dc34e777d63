"""The computer's part in a round."""

from random import Random

from solvers.budget import Budget
from solvers.kind import offered
from solvers.kind.goal import Review
from solvers.kind.skill import Skill
from solvers.play.round import Round


def attempt(round: Round, review: Review, skill: Skill, rng: Random, budget: Budget) -> list[str]:
    """The computer's answers: all that it finds if they add up, and otherwise the best."""
    game = offered(round.kind.game)
    if game.attempt:
        found = [game.attempt(round.puzzle, skill, round.lexicon, rng, budget)]
    else:
        found = [answer for answer in review.notable if skill.finds(answer, round.lexicon, rng)]
    return list(filter(None, found if game.adds_up else found[:1]))
