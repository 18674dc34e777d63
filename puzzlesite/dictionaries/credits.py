"""Where the word lists come from, and downloading them."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from puzzlesite.dictionaries import builtin
from puzzlesite.dictionaries.editions import public_editions, visible_edition
from puzzlesite.web.admission import budget
from puzzlesite.web.limits import limited


@limited("requests")
@require_safe
def download(request: HttpRequest, slug: str) -> HttpResponse:
    edition = visible_edition(slug)
    if not edition.dictionary.downloadable:
        raise Http404
    headers = {"Content-Disposition": content_disposition_header(True, f"{slug}.txt")}
    response, time = HttpResponse(content_type="text/plain; charset=utf-8", headers=headers), budget()
    for block in edition.packed.spelling_blocks():
        time.give_way()  # Millions of words take as long as a costly search.
        response.write(block)
    return response


@limited("requests")
@require_safe
def credits_page(request: HttpRequest) -> HttpResponse:
    return render(request, "dictionaries/credits.html", {"notices": builtin.notices(), "editions": public_editions()})
