"""What a template needs in order to show an answer, on a solver's page or a link's."""

from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest

from puzzlesite.htmx import wants_fragment
from puzzlesite.puzzles.solving import Table, budget
from solvers.fields import LIMIT, OFFSET, Params, Window

FIRST_PAGE = 200
HURRY = 0.2  # The share of the budget that a keystroke gets. If that is too little, the page asks again for all of it.


def answer(request: HttpRequest, table: Table, params: Params, address: Params) -> dict[str, Any]:
    """`address` is the query that brings this answer back."""
    kind = table.kind
    params = {**params, LIMIT.name: params.get(LIMIT.name) or str(FIRST_PAGE)}
    hurried = wants_fragment(request) and "Tilewright-Whole-Budget" not in request.headers
    puzzle = table.parse(params)
    solution = kind.solve(puzzle, table.lexicon, budget(HURRY if hurried else 1))
    context = {"puzzle": puzzle, "solution": solution, "address": url(request, address), "hurried": hurried}
    if LIMIT in kind.filters:
        window = Window.read(params)
        if (unseen := solution.total - window.offset - window.limit) > 0:
            grown = {LIMIT.name: str(min(5 * window.limit or FIRST_PAGE, LIMIT.high))}
            turned = {OFFSET.name: str(window.offset + window.limit)}
            context |= {
                "unseen": unseen,
                "more": url(request, {**address, **(turned if window.limit == LIMIT.high else grown)}),
            }
    return context


def url(request: HttpRequest, query: Params) -> str:
    return f"{request.path}?{urlencode(query, safe='/,')}".rstrip("?")
