"""What every request passes through: who it is from, and whether it may go ahead."""

from ipaddress import IPv4Address, IPv6Address, ip_address

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from puzzlesite.admission import Overloaded, admitted
from puzzlesite.dictionaries.indexes import NotReady
from puzzlesite.headers import View
from puzzlesite.operations.rates import seconds_to_wait
from puzzlesite.refusals import refuse
from solvers.fields import counted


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


class Limits:
    """The size of a request, the rate of a client's, and the room for costly searches."""

    def __init__(self, get_response: View) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        length = request.META.get("CONTENT_LENGTH") or "0"
        too_large = not length.isdecimal() or int(length[:20]) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        if too_large and not request.user.is_staff:
            return refuse(request, 413, "That is too large", "The request is over 1 MB, far more than a puzzle needs.")
        if (activity := _activity(request)) and (wait := seconds_to_wait(activity, request.META["REMOTE_ADDR"])):
            message = f"That is a lot of {activity} from one address. Try again in {counted(wait, 'second')}."
            return refuse(request, 429, "One moment, please", message, retry_after=wait)
        with admitted():
            response = self.get_response(request)
        if response.status_code == 405:
            allowed = response["Allow"]
            response = refuse(request, 405, "Not like that", f"This address takes only {allowed}.")
            response["Allow"] = allowed
        return response

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, Overloaded):
            message = "Too many long searches are running. Try again in a moment."
            return refuse(request, 503, "The site is busy", message, retry_after=2)
        if isinstance(error, NotReady):
            message = "This dictionary is being made ready, which takes up to a minute. Try again in a moment."
            return refuse(request, 503, "Nearly ready", message, retry_after=3)
        return None


def _activity(request: HttpRequest) -> str | None:
    posting = request.method == "POST"
    if request.path.startswith("/admin/"):
        return "logins" if posting and request.path == "/admin/login/" else None
    if request.path == "/healthz":
        return None
    return "saves" if posting and not request.path.startswith("/p/") else "requests"
