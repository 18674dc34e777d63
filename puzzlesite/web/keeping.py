"""Letting browsers and proxies keep a reply that cannot change."""

from django.http import HttpResponse
from django.utils.cache import patch_cache_control, patch_vary_headers

DAY = 24 * 60 * 60  # No longer, since an admin may delete a link or hide a dictionary.
HOUR = 60 * 60  # For markup, which an upgrade parts from its styles.


def kept(response: HttpResponse) -> HttpResponse:
    patch_cache_control(response, public=True, max_age=HOUR if "html" in response["Content-Type"] else DAY)
    return response


def kept_by_language(response: HttpResponse) -> HttpResponse:
    """For one with words in it. Django tells caches of `Accept-Language`, but not of the cookie that overrides it."""
    patch_vary_headers(response, ["Cookie"])
    return kept(response)
