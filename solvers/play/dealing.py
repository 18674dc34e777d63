"""Dealing a puzzle that is to be played."""

from random import Random

from solvers.budget import Budget
from solvers.fields import Params
from solvers.kind import AnyKind, offered
from solvers.kind.dealer import LEVEL, Dealt, cannot_deal
from solvers.lexicon import Lexicon
from solvers.messages import gettext

DEALS, LEVELLED_DEALS = 100, 4  # A dealer that heeds a level has tried many itself.


def deal_game(kind: AnyKind, params: Params, rng: Random, lexicon: Lexicon, budget: Budget) -> Dealt:
    """A deal that has an answer, under whichever of the game's rules are among the parameters."""
    game = offered(kind.game)
    rules = game.chosen(game.rules, params)
    for _ in range(LEVELLED_DEALS if LEVEL.value(params) else DEALS):
        dealt = offered(kind.deal)(params, rng, lexicon, budget) | rules
        puzzle = game.winnable(kind.parse(dealt, lexicon.alphabet), lexicon, budget)
        if game.review(puzzle, lexicon, budget).goal:
            return dealt
        if budget.spent:
            break
        budget.give_way()
    raise cannot_deal(gettext("No deal had an answer in this dictionary, with these options."))
