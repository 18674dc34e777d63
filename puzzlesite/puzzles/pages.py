"""The home page, and each kind's live solver."""

import json
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from puzzlesite.dictionaries.editions import DICTIONARY, visible_editions
from puzzlesite.puzzles.answers import answer, url
from puzzlesite.puzzles.looks import template_of
from puzzlesite.puzzles.solving import Solver
from puzzlesite.web.headers import fits
from puzzlesite.web.htmx import instruct, render_live, wants_fragment
from puzzlesite.web.limits import limited
from solvers.catalog import KINDS
from solvers.fields import InputError, Params
from solvers.kind import AnyKind, Tool


@limited("requests")
@require_safe
def home(request: HttpRequest) -> HttpResponse:
    return render(request, "home.html", {"kinds": KINDS.values()})


@limited("requests")
@require_safe
def solve(request: HttpRequest, kind: AnyKind) -> HttpResponse:
    return _solver_page(request, kind, request.GET.dict())


def _solver_page(
    request: HttpRequest, kind: AnyKind, params: Params, error: InputError | None = None, true_address: str = ""
) -> HttpResponse:
    address = _address(kind, params)
    # Only a whole page lists the dictionaries, so they are fetched when the template asks.
    context: dict[str, Any] = {"kind": kind, "params": params, "editions": visible_editions}
    context |= {"error": error, "true_address": true_address}
    try:
        solver = Solver.named_in(params, kind)
        if not solver.edition or solver.edition.dictionary.is_default:
            address.pop(DICTIONARY.name, None)
        context |= _words_context(solver) | {"state": address}
        if any(params.get(field.name, "").strip() for field in kind.inputs):
            context |= answer(request, solver, params, f"/{kind.slug}/", address)
            if kind.has_referee and params.get(kind.answer.name, "").strip():
                context["verdict"] = solver.check(params)
    except InputError as problem:
        context["error"] = error or problem
    response = render_live(request, "puzzles/solver.html", "puzzles/solver.html#live", context)
    if wants_fragment(request):
        instruct(response, "HX-Replace-Url", url(f"/{kind.slug}/", address))
    return response


@limited("requests")
@require_safe
def deal(request: HttpRequest, kind: AnyKind) -> HttpResponse:
    """A live page is told what to type into its fields; a plain one is sent to the new puzzle's address."""
    params = request.GET.dict()
    try:
        dealt = Solver.named_in(params, kind).deal(params).params
    except InputError as error:
        return _solver_page(request, kind, params, error)
    # The old puzzle's options and answer might not suit the new one.
    fresh = {field.name: "" for field in (*kind.options, kind.answer)} | dealt
    if wants_fragment(request):
        return instruct(
            HttpResponse(headers={"HX-Reswap": "none"}), "HX-Trigger", json.dumps({"dealt": {"params": fresh}})
        )
    address = url(f"/{kind.slug}/", query := _address(kind, params | fresh))
    return redirect(address) if fits(address) else _solver_page(request, kind, query, true_address=address)


@limited("requests")
@require_safe
def use_tool(request: HttpRequest, kind: AnyKind, tool: Tool) -> HttpResponse:
    params = request.GET.dict()
    context = {"kind": kind, "tool": tool, "params": params, "part": template_of(kind.slug, tool.slug)}
    try:
        context |= {"result": Solver.named_in(params, kind).use(tool, params)}
    except InputError as error:
        context |= {"error": error, "part": "puzzles/parts.html#problem"}
    return render_live(request, "puzzles/tool.html", str(context["part"]), context)


def _words_context(solver: Solver) -> dict[str, Any]:
    edition = solver.edition
    return {"edition": edition, "define": reverse("define", args=[edition.dictionary.slug])} if edition else {}


def _address(kind: AnyKind, params: Params) -> dict[str, str]:
    """The puzzle's parameters, without those that say nothing."""
    usual = {field.name: field.usual for field in (*kind.fields, kind.answer, DICTIONARY)}
    return {name: params[name] for name in usual if params.get(name, "") not in ("", usual[name])}
