"""Passing an address on to another device."""

from ipaddress import ip_address

import segno
from django.http import HttpResponse
from django.http.request import split_domain_port

from puzzlesite.web.keeping import kept


def as_qr_code(link: str) -> HttpResponse:
    svg = segno.make(link, micro=False).svg_inline(light="#fff", omitsize=True)
    return kept(
        HttpResponse(svg.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1), "image/svg+xml"), shared=True
    )


def is_own_computer(host: str) -> bool:
    """Whether a link to this host leads each device to itself."""
    name = split_domain_port(host)[0].strip("[]")
    try:
        address = ip_address(name)
    except ValueError:
        return f".{name}".endswith(".localhost")
    return address.is_loopback or address.is_unspecified
