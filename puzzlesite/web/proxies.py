"""Who a request is from, when it has come through proxies.

Granian's own wrapper will not do: it takes any text for an address, so a client could name itself afresh each time, and
it does not know an IPv4 proxy that arrives on an IPv6 socket.
"""

from ipaddress import IPv4Address, IPv6Address, ip_address

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from puzzlesite.web.htmx import View


def true_client(get_response: View) -> View:
    """Follow X-Forwarded-For back from this server, for as long as each hop is a proxy that the operator named."""

    def middleware(request: HttpRequest) -> HttpResponse:
        client = _address(request.META.get("REMOTE_ADDR", ""))
        for hop in reversed(request.META.get("HTTP_X_FORWARDED_FOR", "").split(",")):
            trusted = client and any(client in network for network in settings.TRUSTED_PROXIES)
            if not trusted or (earlier := _address(hop)) is None:
                break
            client = earlier
        request.META["REMOTE_ADDR"] = str(client or "")
        return get_response(request)

    return middleware


def _address(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text.strip().partition("%")[0])
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address
