"""Saying no: as JSON to the API, and as a page or a fragment to a browser."""

from dataclasses import asdict, dataclass

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string

from puzzlesite.htmx import wants_fragment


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


def refuse(request: HttpRequest, status: int, title: str, message: str) -> HttpResponse:
    """This touches neither the database nor the session, either of which may be what failed."""
    if request.path.startswith("/api/"):
        return refuse_as_json(status, None, message)
    template = "refusal_message.html" if wants_fragment(request) else "refusal.html"
    return HttpResponse(render_to_string(template, {"title": title, "message": message}), status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refuse(
        request, 400, "That cannot be read", "The request is too large or badly formed, or names another host."
    )


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refuse(request, 403, "Not allowed", "Your account does not have the permission for this.")


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    return refuse(request, 403, "That form has expired", "Reload the page and try again. This step needs cookies.")


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if request.path.startswith("/p/"):
        message = "No puzzle has this code. Check that the whole link was copied, or ask for it to be sent again."
        return refuse(request, 404, "No such puzzle", message)
    return refuse(request, 404, "Nothing here", "There is nothing at this address. Check it for a slip.")


def server_error(request: HttpRequest) -> HttpResponse:
    return refuse(request, 500, "Something broke", "The fault is ours, and it has been logged. Try again in a moment.")
