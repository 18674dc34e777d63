"""The dictionary that a visitor last chose. It is only where a new puzzle starts: an address always says its own."""

from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_vary_headers

from puzzlesite.dictionaries.editions import DICTIONARY, NoSuchDictionary, visible_edition

COOKIE = "dictionary"  # The page's script sets it, as only that can tell a choice from a friend's link.
YEAR = 365 * 24 * 60 * 60


def remembered(request: HttpRequest) -> dict[str, str]:
    """As a parameter, if there is one and it is still there."""
    if not (slug := request.COOKIES.get(COOKIE)):
        return {}
    try:
        return {DICTIONARY.name: visible_edition(slug).dictionary.slug}
    except NoSuchDictionary:
        return {}


def renew(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    """Safari keeps a script's cookie for a week, and a server's for as long as it asks."""
    patch_vary_headers(response, ["Cookie"])
    if choice := remembered(request):
        remember(response, choice[DICTIONARY.name])
    return response


def remember(response: HttpResponse, slug: str) -> None:
    response.set_cookie(COOKIE, slug, max_age=YEAR, samesite="Lax")
