"""Who may read a dictionary. Anyone may read a public one, and only staff a private one."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_cache_control

from puzzlesite.web.htmx import View

_is_staff = ContextVar("is_staff", default=False)


def is_staff() -> bool:
    """Whether the request or command that is running may read private dictionaries."""
    return _is_staff.get()


@contextmanager
def as_staff() -> Iterator[None]:
    token = _is_staff.set(True)
    try:
        yield
    finally:
        _is_staff.reset(token)


def staff_access(get_response: View) -> View:
    """Middleware that opens private dictionaries to signed-in staff, and keeps their replies out of shared caches."""

    def middleware(request: HttpRequest) -> HttpResponse:
        # Asking who the user is would make every visitor's reply vary by their cookies.
        if settings.SESSION_COOKIE_NAME not in request.COOKIES or not request.user.is_staff:
            return get_response(request)
        with as_staff():
            response = get_response(request)
        patch_cache_control(response, private=True)
        return response

    return middleware
