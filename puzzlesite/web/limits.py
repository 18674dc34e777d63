"""Whether a request may go ahead."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from puzzlesite.dictionaries.indexes import NotReady
from puzzlesite.web.admission import Overloaded, admitted
from puzzlesite.web.headers import View
from puzzlesite.web.rates import seconds_to_wait
from puzzlesite.web.refusals import refuse
from solvers.fields import counted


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
