from collections.abc import Iterator
from typing import NamedTuple

from django import template

from puzzlesite.puzzles.looks import Look
from solvers.boggle.search import BoggleSolution

register = template.Library()

HOTTEST = 4


class HeatCell(NamedTuple):
    """In text, which a template writes far faster than numbers."""

    place: str
    tile: str
    words: str
    warmth: str


@register.filter
def heat_map(solution: BoggleSolution) -> list[list[HeatCell]]:
    most = max(map(max, solution.heat)) or 1

    def cell(row: int, column: int, tile: str) -> HeatCell:
        words = solution.heat[row][column]
        return HeatCell(f"{row},{column}", tile, str(words), str(round(HOTTEST * words / most)))

    return [[cell(row, column, tile) for column, tile in enumerate(tiles)] for row, tiles in enumerate(solution.board)]


def lines(solution: BoggleSolution) -> Iterator[str]:
    for word in dict.fromkeys(solution.hidden + solution.words):
        path = " ".join(f"{row},{column}" for row, column in word.path)
        yield f"{word.word:<12} {word.points:>2}  {path}"


LOOK = Look(lines=lines)
