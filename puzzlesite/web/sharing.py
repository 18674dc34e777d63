"""Passing an address on to another device."""

from ipaddress import ip_address

import segno
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port

from puzzlesite.web.cache_headers import cacheable


def as_qr_code(request: HttpRequest, path: str) -> HttpResponse:
    svg = segno.make(request.build_absolute_uri(path), micro=False).svg_inline(light="#fff", omitsize=True)
    response = HttpResponse(svg.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1), "image/svg+xml")
    return cacheable(response, shared=is_at_public_address(request))


def is_at_public_address(request: HttpRequest) -> bool:
    """Whether a request names the site's configured address. Any other host is only the client's word."""
    return f"{request.scheme}://{request.get_host()}".lower() == settings.PUBLIC_URL.lower()


def is_own_computer(host: str) -> bool:
    """Whether a link to this host leads each device to itself."""
    name = split_domain_port(host)[0].strip("[]")
    try:
        address = ip_address(name)
    except ValueError:
        return f".{name}".endswith(".localhost")
    return address.is_loopback or address.is_unspecified
