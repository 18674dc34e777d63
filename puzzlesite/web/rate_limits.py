"""Whether a request may go ahead. Each view declares its rate; the size and the room to search are the same for all."""

import logging
import traceback
from collections.abc import Callable
from functools import wraps
from typing import Any, Literal, TypeVar, cast

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.log import log_response

from puzzlesite.web.admission import admitted
from puzzlesite.web.bodies import FAILURE, LARGEST_UPLOAD, declared_length
from puzzlesite.web.errors import Refusal, refuse
from puzzlesite.web.htmx import View
from puzzlesite.web.rates import seconds_to_wait, subscriber
from solvers.messages import gettext, gettext_lazy, ngettext

log = logging.getLogger(__name__)

Activity = Literal["requests", "saves", "results", "rooms", "guesses", "logins"]  # Each has its rate in the settings.
AnyView = TypeVar("AnyView", bound=Callable[..., Any])

TOO_MANY: dict[Activity, str] = {
    "requests": gettext_lazy("That is a lot of requests from one address."),
    "saves": gettext_lazy("That is a lot of saves from one address."),
    "results": gettext_lazy("That is a lot of results from one address."),
    "rooms": gettext_lazy("That is a lot of new rooms from one address."),
    "guesses": gettext_lazy("That is a lot of wrong room codes from one address."),
    "logins": gettext_lazy("That is a lot of logins from one address."),
}


class TooMany(Refusal):
    status = 429
    title = gettext_lazy("One moment, please")

    def __init__(self, activity: Activity, wait: int) -> None:
        self.message, self.retry_after = too_many(activity, wait), wait


def limited(activity: Activity, only: str = "") -> Callable[[AnyView], AnyView]:
    """Count a view's requests, or `only` those of one method, against their client's rate for this activity."""

    def decorate(view: AnyView) -> AnyView:
        @wraps(view)
        def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
            counts = not only or request.method == only
            if counts and (wait := seconds_to_wait(activity, request.META["REMOTE_ADDR"])):
                raise TooMany(activity, wait)
            return view(request, *args, **kwargs)

        return cast(AnyView, guarded)

    return decorate


def too_many(activity: Activity, wait: int) -> str:
    again = ngettext("Try again in {count} second.", "Try again in {count} seconds.", wait)
    return f"{TOO_MANY[activity]} {again}"


class Guard:
    """What every view is held to, and how it says no."""

    def __init__(self, get_response: View) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if failure := request.META.get(FAILURE):
            raise failure
        length = declared_length(request.META)
        if length > settings.DATA_UPLOAD_MAX_MEMORY_SIZE and not request.user.is_staff:
            message = gettext("The request is over 1 MB, far more than a puzzle needs.")
            return refuse(request, 413, gettext("That is too large"), message)
        if length > LARGEST_UPLOAD:
            return refuse(request, 413, gettext("That is too large"), gettext("An upload can have up to 100 MB."))
        with admitted(subscriber(request.META["REMOTE_ADDR"])):
            response = self.get_response(request)
        if response.status_code == 405:
            allowed = response["Allow"]
            response = refuse(
                request, 405, gettext("Not like that"), gettext("This address takes only {allowed}.", allowed=allowed)
            )
            response["Allow"] = allowed
        return response

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, Refusal):
            return None
        # The API's framework ties the error into a cycle, which would keep a refused search's arrays for long after.
        traceback.clear_frames(error.__traceback__)
        response = refuse(request, error.status, str(error.title), str(error.message), error.retry_after)
        if error.status == 503:  # Django would log it as an error, with no cause.
            log_response("%s: %s", type(error).__name__, request.path, response=response, logger=log, level="warning")
        return response
