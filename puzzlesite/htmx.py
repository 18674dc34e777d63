"""One address serves both a page and the part of it that changes."""

from collections.abc import Mapping
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import patch_vary_headers


def wants_fragment(request: HttpRequest) -> bool:
    return request.headers.get("HX-Request-Type") == "partial"


def render_live(
    request: HttpRequest, page: str, fragment: str, context: Mapping[str, Any], status: int = 200
) -> HttpResponse:
    response = render(request, fragment if wants_fragment(request) else page, context, status=status)
    # Without this, Back would show the cached fragment in place of the page.
    patch_vary_headers(response, ["HX-Request-Type"])
    return response
