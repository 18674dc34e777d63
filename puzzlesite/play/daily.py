"""One puzzle of each kind a day, dealt on first request and then stored."""

import datetime

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_safe

from puzzlesite.play.models import Daily
from puzzlesite.puzzles.models import SavedPuzzle
from puzzlesite.puzzles.solving import Solver
from puzzlesite.web.limits import limited
from puzzlesite.web.refusals import refuse
from solvers.catalog import KINDS
from solvers.fields import InputError
from solvers.kind import AnyKind
from solvers.messages import gettext

FIRST_DAY = datetime.date(2020, 1, 1)  # Without one, a crawler could have every date in history dealt and stored.
DAY = datetime.timedelta(days=1)


@limited("requests")
@require_safe
def day(request: HttpRequest, date: str = "") -> HttpResponse:
    today = timezone.localdate()
    try:
        wanted = datetime.date.fromisoformat(date or request.GET.get("date") or today.isoformat())
    except ValueError:
        raise Http404 from None
    if not FIRST_DAY <= wanted <= today:
        message = gettext("The days run from {first} to today, {today}.", first=FIRST_DAY, today=today)
        return refuse(request, 404, gettext("No puzzles for that day"), message)
    context = {
        "date": wanted,
        "before": wanted - DAY if wanted > FIRST_DAY else None,
        "after": wanted + DAY if wanted < today else None,
        "puzzles": [(kind, _puzzle_for(wanted, kind)) for kind in KINDS.values() if kind.deals_games],
    }
    return render(request, "play/daily.html", context)


def _puzzle_for(date: datetime.date, kind: AnyKind) -> SavedPuzzle | None:
    """None if the default dictionary cannot deal this kind."""
    if (daily := Daily.objects.filter(date=date, kind=kind.slug).first()) is None:
        try:
            dealt = SavedPuzzle.deal(Solver.named_in({}, kind))
        except InputError:
            return None
        daily, _ = Daily.objects.get_or_create(date=date, kind=kind.slug, defaults={"puzzle": dealt})
    return daily.puzzle
