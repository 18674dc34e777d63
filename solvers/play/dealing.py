"""Dealing a puzzle that is to be played."""

from random import Random

from solvers.budget import Budget
from solvers.fields import InputError, Number, Params
from solvers.kind import AnyKind, offered
from solvers.kind.dealer import LEVEL, Dealt, Effort, OutOfSteps, cannot_deal
from solvers.lexicon import Lexicon
from solvers.messages import gettext, listed, quote

DEALS, LEVELLED_DEALS = 100, 4  # Fewer for a level, as its dealer makes many tries of its own.
STEPS_A_REVIEW, STEPS_A_TARGET = 300, 10


def deal_game(kind: AnyKind, params: Params, rng: Random, lexicon: Lexicon, budget: Budget) -> Dealt:
    """A deal that has an answer, under whichever of the game's rules are among the parameters."""
    game, effort = offered(kind.game), Effort.within(budget)
    rules = game.chosen(game.rules, params)
    for tried in range(LEVELLED_DEALS if LEVEL.value(params) else DEALS):
        try:
            dealt = offered(kind.deal)(params, rng, lexicon, effort) | rules
            puzzle = game.winnable(kind.parse(dealt, lexicon.alphabet), lexicon, effort)
            review = game.review(puzzle, lexicon, effort)
            effort.spend(STEPS_A_REVIEW + STEPS_A_TARGET * len(review.targets))
        except OutOfSteps:
            if tried:  # Earlier deals had no answer, which is the more useful error.
                break
            raise
        if review.goal:
            return dealt
        if effort.budget.spent:
            break
    raise no_answer(kind, params, gettext("No deal had an answer in this dictionary, with these options."))


def no_answer(kind: AnyKind, params: Params, why: str) -> InputError:
    """The error for a deal with no answer. It blames a limit such as the shortest word, or else the dictionary."""
    game = offered(kind.game)
    rules = game.chosen(game.rules, params)
    limits = [rule for rule in game.rules if isinstance(rule, Number) and rule.name in rules]
    if not limits:
        return cannot_deal(why)
    settings = listed([f"{quote(str(limit.label))} ({limit.read(params)})" for limit in limits])
    return limits[0].error(why + " " + gettext("Try changing {settings}.", settings=settings))
