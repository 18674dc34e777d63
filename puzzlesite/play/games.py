"""Playing a link. The browser keeps what has been tried and sends it all with each move; the server keeps nothing."""

import re
from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from puzzlesite.dictionaries.remembered import remembered
from puzzlesite.puzzles.links import link_context, saved_or_404, solution
from puzzlesite.puzzles.looks import look_of
from puzzlesite.puzzles.models import SavedPuzzle
from puzzlesite.puzzles.solving import Solver
from puzzlesite.web.admission import budget
from puzzlesite.web.htmx import render_live
from puzzlesite.web.limits import limited
from puzzlesite.web.refusals import refuse
from solvers.fields import InputError, Params
from solvers.kind import AnyKind
from solvers.kind.game import Review
from solvers.messages import gettext, ngettext
from solvers.play.round import Round, Seat


@dataclass(frozen=True)
class Progress:
    tried: tuple[str, ...] = ()
    hints: int = 0
    finished: bool = False

    @classmethod
    def after(cls, form: Params) -> "Progress":
        """A page with scripts has made its move already. A plain form sends it beside the old progress."""
        move, tried = form.get("move"), form.get("tried", "").splitlines()
        hints = int(form["hints"]) if re.fullmatch("[0-9]{1,4}", form.get("hints", "")) else 0
        if move == "hint":
            hints += 1
        else:
            tried.append(" ".join(form.get("answer", "").split()))
        return cls(tuple(filter(str.strip, tried)), hints, finished=bool(form.get("finished")) or move == "finish")


@limited("requests")
@require_http_methods(["GET", "HEAD", "POST"])
@cache_control(private=True)
def play(request: HttpRequest, code: str) -> HttpResponse:
    saved, progress = saved_or_404(code), Progress.after(request.POST.dict())
    solver, game = saved.solver, saved.solver.kind.game
    if game is None:
        return solution(request, code)
    puzzle, time = saved.as_played, budget()
    (result,) = Round(solver.kind, puzzle, solver.lexicon, (Seat(answers=progress.tried),)).standing(time)
    context = link_context(request, saved)
    context |= {"progress": progress, "puzzle": puzzle, "layout": saved.layout, "result": result}
    if progress.tried:
        context["verdict"] = solver.discreet(result.verdicts[-1], puzzle, progress.tried[-1], time)
    if progress.hints or progress.finished:
        review = saved.review()
        context |= {"review": review, "hints": review.hints[: progress.hints]}
    if progress.finished:
        found = {verdict.answer for verdict in result.found}
        if result.score < review.best or game.adds_up:
            context["missed"] = [answer for answer in review.notable if answer not in found]
        context["boast"] = _boast(saved, result.score, review, len(context["hints"]), context["link"])
    return render_live(request, "play/game.html", "play/standing.html", context)


def _boast(saved: SavedPuzzle, score: int, review: Review, hints: int, link: str) -> str:
    """A line for a chat, with no answer in it."""
    best = f"{review.best:,}{'' if review.complete else '+'}"
    values = {"kind": saved.solver.kind.title, "score": score, "best": best, "link": link}
    if not hints:
        return gettext("Tilewright {kind}: {score:,} of {best} points. Your turn: {link}", **values)
    return ngettext(
        "Tilewright {kind}: {score:,} of {best} points with {count:,} hint. Your turn: {link}",
        "Tilewright {kind}: {score:,} of {best} points with {count:,} hints. Your turn: {link}",
        hints,
        **values,
    )


@limited("requests")
@require_safe
def choose_game(request: HttpRequest) -> HttpResponse:
    return render(request, "play/choose.html", remembered(request))


@limited("saves")
@require_POST
def new_game(request: HttpRequest, kind: AnyKind) -> HttpResponse:
    params = request.POST.dict()
    variant = look_of(kind.slug).variant_in(params)
    try:
        return redirect(SavedPuzzle.deal(Solver.named_in(params, kind), variant.opening if variant else None))
    except InputError as error:
        return refuse(request, 400, gettext("No game can be dealt"), error.message)
