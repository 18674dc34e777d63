from collections.abc import Iterator

from django import template

from puzzlesite.puzzles.looks import Look
from solvers.numbers.notation import pretty
from solvers.numbers.search import NumbersSolution
from solvers.numbers.targets import TargetMap

register = template.Library()

MOST_CELLS = 1_000

register.filter(pretty)


@register.filter
def cells(targets: TargetMap) -> list[tuple[str, str]]:
    """Each target with the tiles that it needs, or 0. In text, which a template writes far faster than numbers."""
    needed = dict(zip(targets.reachable, targets.tiles_needed, strict=True))
    shown = range(targets.low, targets.high + 1)[:MOST_CELLS]
    return [(str(target), str(needed.get(target, 0))) for target in shown]


def lines(solution: NumbersSolution) -> Iterator[str]:
    """The steps of a lone solution, and a line each for many."""
    for method in solution.solutions:
        if len(solution.solutions) == 1 and len(method.steps) > 1:
            yield from map(pretty, method.steps)
        yield f"{pretty(method.expression)} = {solution.value}"


LOOK = Look(lines=lines)
