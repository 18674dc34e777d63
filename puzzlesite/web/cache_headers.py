"""Letting browsers and proxies keep a reply that cannot change."""

from django.http import HttpResponse
from django.utils.cache import patch_vary_headers

DAY = 24 * 60 * 60  # No longer, since an admin may delete a link or make a dictionary private.
HOUR = 60 * 60  # For markup, which an upgrade parts from its styles.


def cacheable(response: HttpResponse, shared: bool) -> HttpResponse:
    """Let the browser keep a reply and, if it can be `shared` between visitors, any proxy too."""
    seconds = HOUR if "html" in response["Content-Type"] else DAY
    response["Cache-Control"] = f"{'public' if shared else 'private'}, max-age={seconds}"
    return response


def cacheable_by_language(response: HttpResponse, shared: bool) -> HttpResponse:
    """The same, for a reply with words in it.

    Django tells caches of `Accept-Language`, but not of the cookie that overrides it.
    """
    patch_vary_headers(response, ["Cookie"])
    return cacheable(response, shared)
