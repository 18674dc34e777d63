"""What the views of a link share, whether it is solved or played."""

from typing import Any

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from puzzlesite.puzzles.answers import answer
from puzzlesite.puzzles.chips import chips_for
from puzzlesite.puzzles.models import SavedPuzzle
from puzzlesite.web.addresses import url
from puzzlesite.web.cache_headers import cacheable_by_language
from puzzlesite.web.errors import refuse
from puzzlesite.web.htmx import render_live
from puzzlesite.web.sharing import is_at_public_address, is_own_computer
from solvers.fields import InputError
from solvers.messages import gettext


def saved_or_404(code: str) -> SavedPuzzle:
    if (saved := SavedPuzzle.find(code)) is None:
        raise Http404
    return saved


def link_context(request: HttpRequest, saved: SavedPuzzle) -> dict[str, Any]:
    return {
        "saved": saved,
        "kind": saved.solver.kind,
        "look": saved.look,
        "edition": saved.edition,
        "link": request.build_absolute_uri(saved.get_absolute_url()),
        "define": reverse("define-saved", args=[saved.code]),
        "only_here": is_own_computer(request.get_host()),
        "public_url": settings.PUBLIC_URL,
    }


@require_safe
def show_solution(request: HttpRequest, saved: SavedPuzzle) -> HttpResponse:
    """A link's answers, or a page that says why they are withheld."""
    params = saved.seen_through(request.GET.dict())
    filters = {name: text for name, text in params.items() if text and name not in saved.params}
    context: dict[str, Any] = link_context(request, saved) | {"params": params, "layout": saved.layout}
    context["chips"] = chips_for(saved.solver.kind, filters, request.path, filters)
    if saved.withholding:
        context["elsewhere"] = url(f"/{saved.kind}/", saved.params)
        return render_live(request, "puzzles/withheld.html", "puzzles/withheld.html#why", context)
    try:
        context |= answer(request, saved.solver, params, request.path, filters)
    except InputError as error:
        return refuse(request, 400, gettext("That address cannot be read"), error.message)
    response = render_live(request, "puzzles/solution.html", "puzzles/solution.html#live", context)
    if context["solution"].complete and context["leading"].complete:
        return cacheable_by_language(response, shared=saved.is_public and is_at_public_address(request))
    return response
