"""The panel that defines a word, for a dictionary's pages and for a link's."""

from collections.abc import Callable
from functools import lru_cache

from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from puzzlesite.dictionaries.definitions import look_up
from puzzlesite.dictionaries.indexes.finding import index_of
from puzzlesite.dictionaries.models import Edition
from puzzlesite.web.cache_headers import cacheable_by_language
from puzzlesite.web.htmx import render_live
from solvers.alphabet import normalize
from solvers.lexicon.neighbours import neighbours_of

MOST_WORDS = 10  # As many as an anagram has.
SHORT_DIGEST = 8


def word_asked(request: HttpRequest, most: int) -> str:
    """The text to look up. It is cut short again once it is normalised, which can lengthen it."""
    return normalize(request.GET.get("word", "")[:most])[:most]


@lru_cache(maxsize=100)
def address_to_define(slug: str, digest: str) -> str:
    return reverse("define", args=[slug, digest[:SHORT_DIGEST]])


def show_definitions(
    request: HttpRequest, edition: Edition, may_show: Callable[[str], bool] = lambda _: True, lasts: bool = True
) -> HttpResponse:
    """Define the words that a request asks for. Caches may keep the reply if it `lasts`."""
    words = word_asked(request, 1_000).split()[:MOST_WORDS]
    rows = [
        {"word": word, "definition": look_up(word, index_of(edition))}
        if may_show(word)
        else {"word": word, "withheld": True}
        for word in words
    ]
    context: dict[str, object] = {"edition": edition, "rows": rows}
    if len(rows) == 1 and rows[0].get("definition") and edition.dictionary.is_readable:
        context["neighbours"] = neighbours_of(words[0], index_of(edition).lexicon)
    response = render_live(request, "dictionaries/define.html", "dictionaries/define.html#definitions", context)
    # A word may have been withheld only for want of time.
    if not lasts or any("withheld" in row for row in rows):
        return response
    return cacheable_by_language(response, shared=edition.dictionary.public)
