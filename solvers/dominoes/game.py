"""Playing a hand."""

from dataclasses import replace
from itertools import pairwise
from random import Random

from solvers.budget import Budget
from solvers.dominoes.check import points
from solvers.dominoes.notation import Dominoes, write_tiles
from solvers.dominoes.search import lay_all, solve
from solvers.dominoes.tile import Domino, upright
from solvers.kind.game import Game, Review, no_hints, step_hints
from solvers.lexicon import Lexicon
from solvers.messages import ngettext

SHUFFLES = 20


def review(puzzle: Dominoes, lexicon: Lexicon, budget: Budget) -> Review:
    solution = solve(puzzle, lexicon, budget)
    if not (chain := solution.chain):
        return Review(0, (), no_hints())
    best = points(chain, puzzle)
    if puzzle.scores_pips:
        aim = ngettext("You can lay {count:,} pip.", "You can lay {count:,} pips.", best)
    else:
        aim = ngettext("You can lay {count:,} tile.", "You can lay {count:,} tiles.", best)
    return Review(best, (write_tiles(chain),), (aim, *step_hints(chain)), solution.complete)


def disguise(puzzle: Dominoes, lexicon: Lexicon, rng: Random) -> Dominoes:
    """Shuffle a hand in which most tiles join the next."""

    def joins(tiles: tuple[Domino, ...]) -> int:
        return sum(before.right == after.left for before, after in pairwise(tiles))

    if 2 * joins(puzzle.tiles) < len(puzzle.tiles):
        return puzzle
    orders = (tuple(map(upright, rng.sample(puzzle.tiles, len(puzzle.tiles)))) for _ in range(SHUFFLES))
    return replace(puzzle, tiles=min(orders, key=joins))


def winnable(puzzle: Dominoes) -> Dominoes:
    """A hand with no loop or line is played as the best train, which is what its solution shows."""
    if lay_all(puzzle.tiles, puzzle.mode, puzzle.start) is None:
        return replace(puzzle, mode="train", scores_pips=puzzle.maximize == "pips")
    return puzzle


GAME = Game(review=review, disguise=disguise, winnable=winnable, seconds=120, deal_params={"loop": "true"})
