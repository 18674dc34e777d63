"""How exercises lie on the page, and how their answers are drawn."""

from math import atan2, degrees, hypot
from typing import Any, NamedTuple

from solvers.fields import Choice, Params, Text, check_length
from solvers.kind.exercise import Exercise, Sheet
from solvers.messages import gettext_lazy

LONGEST_TITLE = 60
TITLE = Text("title", gettext_lazy("Title"))
PAPER = Choice("paper", gettext_lazy("Paper"), choices={"a4": gettext_lazy("A4"), "letter": gettext_lazy("US Letter")})

WIDEST_ROW, WIDEST_BOARD = 11, 8  # In pieces. Anything wider takes both columns.
RING = 0.4  # Its radius, in cells.


class Route(NamedTuple):
    """An answer on its board, in SVG's terms, where a cell is one unit."""

    answer: str
    points: str
    start: str
    ring: str


class Printed(NamedTuple):
    exercise: Exercise
    task: str  # If it is not the whole sheet's.
    shape: str
    routes: list[Route]


def printed(sheet: Sheet, params: Params) -> dict[str, Any]:
    """The context that lays a sheet out on paper."""
    title = " ".join(TITLE.text(params).split())
    check_length(TITLE.name, title, LONGEST_TITLE)
    exercises = sheet.exercises
    task = exercises[0].layout.task if len({each.layout.task for each in exercises}) == 1 else ""
    loose = [entry for each in exercises if not each.layout.is_board for entry in each.entries]
    return {
        "heading": title,
        "size": PAPER.value(params),
        "notes": sheet.notes,
        "task": task,
        "items": [Printed(each, "" if task else each.layout.task, _shape(each), _routes(each)) for each in exercises],
        "bank": sorted(loose, key=lambda entry: entry.tiles),
        "rubrics": list(dict.fromkeys(each.rubric for each in exercises if each.rubric)),
        "caveats": list(dict.fromkeys(each.caveat for each in exercises if each.caveat)),
    }


def _shape(exercise: Exercise) -> str:
    layout = exercise.layout
    across = max(map(len, layout.rows))
    if exercise.is_ringed:
        return "whole"
    if layout.is_board:
        return "board wide" if across > WIDEST_BOARD else "board"
    if any(piece.pips for row in layout.rows for piece in row):
        return "hand"
    if len(layout.rows) > 2 and not layout.has_words:
        return "comb"
    return "wide" if across > WIDEST_ROW else ""


def _routes(exercise: Exercise) -> list[Route]:
    width = len(exercise.layout.rows[0])
    return [_route(answer, path, width) for answer, path in zip(exercise.answers, exercise.paths, strict=False)]


def _route(answer: str, path: tuple[int, ...], width: int) -> Route:
    centres = [(cell % width + 0.5, cell // width + 0.5) for cell in path]
    (left, top), (right, bottom) = centres[0], centres[-1]
    length, angle = hypot(right - left, bottom - top), degrees(atan2(bottom - top, right - left))
    ring = f"M0 {-RING}h{length:.2f}a{RING} {RING} 0 0 1 0 {2 * RING}H0a{RING} {RING} 0 0 1 0 {-2 * RING}"
    points = " ".join(f"{x},{y}" for x, y in centres)
    return Route(answer, points, f"translate({left} {top}) rotate({angle:.0f})", ring)
