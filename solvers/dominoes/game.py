"""Playing a hand."""

from dataclasses import replace
from itertools import pairwise
from random import Random

from solvers.budget import Budget
from solvers.dominoes.chain import find_line, find_loop
from solvers.dominoes.notation import Dominoes, write_tiles
from solvers.dominoes.search import solve
from solvers.dominoes.tile import Domino, upright
from solvers.fields import counted
from solvers.kind.game import NO_HINTS, Game, Review
from solvers.lexicon import Lexicon

SHUFFLES = 20


def review(puzzle: Dominoes, lexicon: Lexicon, budget: Budget) -> Review:
    """A chain scores a point a tile, so the best is the longest, whatever the puzzle's own train maximizes."""
    solution = solve(replace(puzzle, maximize="tiles"), lexicon, budget)
    if not (chain := solution.chain):
        return Review(0, (), NO_HINTS)
    hints = [f"You can lay {counted(len(chain), 'tile')}."]
    hints += [f"{'Then' if place else 'Start with'} {tile}." for place, tile in enumerate(chain[:-1])]
    return Review(len(chain), (write_tiles(chain),), tuple(hints), solution.complete)


def disguise(puzzle: Dominoes, lexicon: Lexicon, rng: Random) -> Dominoes:
    """Shuffle a hand in which most tiles join the next."""

    def joins(tiles: tuple[Domino, ...]) -> int:
        return sum(before.right == after.left for before, after in pairwise(tiles))

    if 2 * joins(puzzle.tiles) < len(puzzle.tiles):
        return puzzle
    orders = (tuple(map(upright, rng.sample(puzzle.tiles, len(puzzle.tiles)))) for _ in range(SHUFFLES))
    return replace(puzzle, tiles=min(orders, key=joins))


def winnable(puzzle: Dominoes) -> Dominoes:
    laid = (find_loop if puzzle.mode == "loop" else find_line)(puzzle.tiles, puzzle.start)
    return replace(puzzle, mode="train" if laid is None else puzzle.mode, maximize="tiles")


GAME = Game(review=review, disguise=disguise, winnable=winnable, seconds=120, deal_params={"loop": "true"})
