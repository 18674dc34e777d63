from collections.abc import Iterator

from django import template

from puzzlesite.puzzles.looks import Look
from solvers.dominoes.notation import write_tiles
from solvers.dominoes.search import DominoesSolution
from solvers.messages import gettext

register = template.Library()


def lines(solution: DominoesSolution) -> Iterator[str]:
    if solution.reason:
        yield solution.reason.message
    if solution.chain:
        yield write_tiles(solution.chain)
    if solution.left_over:
        yield gettext("Left over: {tiles}", tiles=write_tiles(solution.left_over))


LOOK = Look(lines=lines)
