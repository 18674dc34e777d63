from collections.abc import Callable
from functools import lru_cache

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST, require_safe
from django.views.i18n import set_language

from puzzlesite.dictionaries import preferred
from puzzlesite.dictionaries.definitions import look_up
from puzzlesite.dictionaries.editions import still_to_come, visible_edition, visible_editions
from puzzlesite.dictionaries.indexes.finding import NotReady, compiled
from puzzlesite.dictionaries.models import Edition
from puzzlesite.web.cache_headers import kept_by_language
from puzzlesite.web.htmx import render_live
from puzzlesite.web.languages import page_language
from puzzlesite.web.rate_limits import limited
from solvers.alphabet import normalize
from solvers.lexicon.neighbours import neighbours_of

MOST_WORDS = 10  # As many as an anagram has.
SHORT_DIGEST = 8


@limited("requests")
@require_safe
def index(request: HttpRequest) -> HttpResponse:
    """Every dictionary, and whether each has a word."""
    first = preferred.slug_for(page_language())
    word = _asked(request, 200).strip()
    editions = sorted(visible_editions(), key=lambda edition: edition.dictionary.slug != first)
    rows = [_row(word, edition) for edition in editions]
    context = {"word": word, "rows": rows, "coming": still_to_come().values()}
    return render_live(request, "dictionaries/index.html", "dictionaries/cards.html", context)


def _asked(request: HttpRequest, most: int) -> str:
    """The text to look up. It is cut short again once it is normalised, which can lengthen it."""
    return normalize(request.GET.get("word", "")[:most])[:most]


def _row(word: str, edition: Edition) -> dict[str, object]:
    try:
        return {"edition": edition, "definition": look_up(word, compiled(edition, patience=0)) if word else None}
    except NotReady:
        return {"edition": edition, "not_ready": True}


@limited("requests")
@require_safe
def define(request: HttpRequest, slug: str, digest: str = "") -> HttpResponse:
    """By the current edition. An address that names it can be kept, as pages will name the next one instead."""
    edition = visible_edition(slug)
    return show_definitions(request, edition, lasts=digest == edition.digest[:SHORT_DIGEST])


@lru_cache(maxsize=100)
def address_to_define(slug: str, digest: str) -> str:
    return reverse("define", args=[slug, digest[:SHORT_DIGEST]])


def show_definitions(
    request: HttpRequest, edition: Edition, may_show: Callable[[str], bool] = lambda _: True, lasts: bool = True
) -> HttpResponse:
    words = _asked(request, 1_000).split()[:MOST_WORDS]
    rows = [
        {"word": word, "definition": look_up(word, compiled(edition))}
        if may_show(word)
        else {"word": word, "withheld": True}
        for word in words
    ]
    context: dict[str, object] = {"edition": edition, "rows": rows}
    if len(rows) == 1 and rows[0].get("definition") and edition.dictionary.is_readable:
        context["neighbours"] = neighbours_of(words[0], compiled(edition).lexicon)
    response = render_live(request, "dictionaries/define.html", "dictionaries/define.html#definitions", context)
    # A word may have been withheld only for want of time.
    if not lasts or any("withheld" in row for row in rows):
        return response
    return kept_by_language(response, shared=edition.dictionary.public)


@limited("requests")
@csrf_exempt  # Every page has this form, even one that no cookie reaches, and a forgery could do no harm.
@require_POST
def switch_language(request: HttpRequest) -> HttpResponse:
    """Back to the same page. New puzzles then start with that language's dictionary."""
    response = set_language(request)
    response.delete_cookie(preferred.COOKIE, samesite="Lax")
    return response
