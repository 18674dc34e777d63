"""Playing a link. The browser keeps what has been tried and sends it all with each move; the server keeps nothing."""

from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_http_methods, require_POST

from puzzlesite.puzzles.links import link_context, saved_or_404, solution
from puzzlesite.puzzles.models import SavedPuzzle
from puzzlesite.puzzles.solving import Solver
from puzzlesite.web.admission import budget
from puzzlesite.web.htmx import render_live
from puzzlesite.web.refusals import refuse
from solvers.fields import InputError, Params, counted
from solvers.kind import AnyKind, offered
from solvers.kind.game import Review
from solvers.kind.referee import Reason, Verdict

MOST_TRIES = 3_000


@dataclass(frozen=True)
class Progress:
    tried: tuple[str, ...] = ()
    hints: int = 0
    finished: bool = False

    @classmethod
    def after(cls, form: Params) -> "Progress":
        """A page with scripts has made its move already. A plain form sends it beside the old progress."""
        move, hints = form.get("move"), form.get("hints", "")
        answer = " ".join(form.get("answer", "").split()) if move != "hint" else ""
        return cls(
            tried=tuple(filter(str.strip, [*form.get("tried", "").splitlines(), answer]))[-MOST_TRIES:],
            hints=(int(hints) if hints.isdecimal() and len(hints) < 5 else 0) + (move == "hint"),
            finished=bool(form.get("finished")) or move == "finish",
        )


@require_http_methods(["GET", "HEAD", "POST"])
@cache_control(private=True)
def play(request: HttpRequest, code: str) -> HttpResponse:
    saved, progress = saved_or_404(code), Progress.after(request.POST.dict())
    if (game := saved.solver.kind.game) is None:
        return solution(request, code)
    context = link_context(request, saved) | _standing(saved, progress)
    context |= {"progress": progress, "puzzle": saved.as_played, "layout": saved.layout}
    if progress.hints or progress.finished:
        review = saved.review()
        context |= {"review": review, "hints": review.hints[: progress.hints]}
    if progress.finished:
        found = {verdict.answer for verdict in context["found"]}
        if context["score"] < review.best or game.adds_up:
            context["missed"] = [answer for answer in review.notable if answer not in found]
        context["boast"] = _boast(saved, context["score"], review, len(context["hints"]), context["link"])
    return render_live(request, "play/game.html", "play/standing.html", context)


def _standing(saved: SavedPuzzle, progress: Progress) -> dict[str, Any]:
    solver, kind, time = saved.solver, saved.solver.kind, budget()
    found: dict[str, Verdict] = {}
    latest = None
    for count, typed in enumerate(progress.tried, 1):
        try:
            answer = kind.answer.text({kind.answer.name: typed})
            latest = solver.judge(saved.as_played, answer, time, shown=count == len(progress.tried))
        except InputError as error:
            latest = Verdict.against("", Reason("too_long", error.message))
        if latest.valid and latest.answer in found:
            latest = Verdict.against(latest.answer, Reason("repeated", "You have that one already."))
        elif latest.valid:
            found[latest.answer] = latest
        if time.spent:
            latest = latest if count == len(progress.tried) else None
            break
    points = [verdict.points for verdict in found.values()]
    score = sum(points) if offered(kind.game).adds_up else max(points, default=0)
    return {"verdict": latest, "found": list(found.values())[::-1], "score": score}


def _boast(saved: SavedPuzzle, score: int, review: Review, hints: int, link: str) -> str:
    """A line for a chat, with no answer in it."""
    best = f"{review.best:,}{'' if review.complete else '+'}"
    helped = f" with {counted(hints, 'hint')}" if hints else ""
    return f"Tilewright {saved.solver.kind.title}: {score:,} of {best} points{helped}. Your turn: {link}"


@require_POST
def new_game(request: HttpRequest, kind: AnyKind) -> HttpResponse:
    try:
        return redirect(SavedPuzzle.deal(Solver.named_in(request.POST.dict(), kind)))
    except InputError as error:
        return refuse(request, 400, "No game can be dealt", error.message)
