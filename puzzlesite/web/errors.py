"""Saying no: as JSON to the API, and as a page or a fragment to a browser."""

import re
import sys
from dataclasses import asdict, dataclass

from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.cache import add_never_cache_headers

from puzzlesite.web.htmx import wants_fragment
from solvers.messages import gettext


class Refusal(Exception):
    """Raised anywhere beneath a view, to answer with a refusal."""

    status = 503
    title: str
    message: str
    retry_after = 0


@dataclass(frozen=True)
class Cause:
    field: str | None
    message: str


@dataclass(frozen=True)
class Refused:
    error: Cause


def refuse_as_json(status: int, field: str | None, message: str) -> HttpResponse:
    return JsonResponse(
        asdict(Refused(Cause(field, message))), status=status, json_dumps_params={"ensure_ascii": False}
    )


def refuse(request: HttpRequest, status: int, title: str, message: str, retry_after: int = 0) -> HttpResponse:
    """An error page, or JSON for the API. It touches neither the database nor the session, which may be what failed."""
    if request.path.startswith("/api/"):
        response = refuse_as_json(status, None, message)
    else:
        template = "refusal.html#message" if wants_fragment(request) else "refusal.html"
        context = {"title": title, "message": message, "status": str(status)}
        response = HttpResponse(render_to_string(template, context), status=status)
    if retry_after:
        response["Retry-After"] = retry_after
        if request.method == "GET":  # A page that is put off comes back by itself, as a phone in a room must.
            response["Refresh"] = retry_after
    add_never_cache_headers(response)
    return response


def locked_out(request: HttpRequest, *_: object) -> HttpResponse:
    wait = int(settings.AXES_COOLOFF_TIME.total_seconds())
    message = gettext("There have been too many wrong passwords. Try again in {minutes} minutes.", minutes=wait // 60)
    return refuse(request, 429, gettext("Locked out"), message, retry_after=wait)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    message = gettext("The request is too large or badly formed, or names another host.")
    return refuse(request, 400, gettext("That cannot be read"), message)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refuse(request, 403, gettext("Not allowed"), gettext("Your account does not have the permission for this."))


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    message = gettext("Reload the page and try again. This step needs cookies.")
    return refuse(request, 403, gettext("That form has expired"), message)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if request.path.startswith("/p/"):
        message = gettext(
            "No puzzle has this code. Check that the whole link was copied, or ask for it to be sent again."
        )
        return refuse(request, 404, gettext("No such puzzle"), message)
    message = gettext("There is nothing at this address. Check it for a slip.")
    return refuse(request, 404, gettext("Nothing here"), message)


def server_error(request: HttpRequest) -> HttpResponse:
    """Answer an uncaught error, and name a full disk or an absent database for what it is."""
    error = sys.exception()
    if isinstance(error, OSError | OperationalError) and re.search("disk is full|No space left|quota", str(error)):
        message = gettext("The server's disk is full, so nothing was saved. Tell whoever runs the site.")
        return refuse(request, 503, gettext("The disk is full"), message, retry_after=60)
    if isinstance(error, OperationalError | InterfaceError):
        message = gettext("The database cannot be used just now. Try again.")
        return refuse(request, 503, gettext("Back soon"), message, retry_after=5)
    message = gettext("The fault is ours, and it has been logged. Try again in a moment.")
    return refuse(request, 500, gettext("Something broke"), message)
