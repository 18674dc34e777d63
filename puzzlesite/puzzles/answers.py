"""What a template needs in order to show an answer, on a solver's page or a link's."""

from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest

from puzzlesite.puzzles.looks import look_of
from puzzlesite.puzzles.solving import Solver
from puzzlesite.web.admission import budget
from puzzlesite.web.htmx import wants_fragment
from solvers.fields import LIMIT, OFFSET, Params, Window

HURRY = 0.2  # The share of the budget that a keystroke gets. If that is too little, the page asks again for all of it.


def answer(request: HttpRequest, solver: Solver, params: Params, path: str, query: Params) -> dict[str, Any]:
    """`path` and `query` make the address that brings this answer back."""
    first_page = look_of(solver.kind.slug).first_page
    longest = min(25 * first_page, LIMIT.high)  # Drawing answers costs far more than finding them.
    limit = min(LIMIT.read(params) or first_page, longest)
    params = {**params, LIMIT.name: str(limit)}
    hurried = wants_fragment(request) and "Tilewright-Whole-Budget" not in request.headers
    puzzle = solver.parse(params)
    solution = solver.kind.solve(puzzle, solver.lexicon, budget(HURRY if hurried else 1))
    context = {"puzzle": puzzle, "solution": solution, "address": url(path, query), "hurried": hurried}
    if LIMIT in solver.kind.filters:
        window = Window.read(params)
        if (unseen := solution.total - window.part.stop) > 0:
            context |= {"unseen": unseen, "more": url(path, {**query, **_widened(window, longest)})}
    return context


def _widened(window: Window, longest: int) -> Params:
    """A longer page or, once it is as long as can be, the next."""
    if window.limit == longest:
        return {OFFSET.name: str(window.part.stop)}
    return {LIMIT.name: str(min(5 * window.limit, longest))}


def url(path: str, query: Params) -> str:
    return f"{path}?{urlencode(query, safe='/,')}".rstrip("?")
