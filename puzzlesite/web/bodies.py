"""How large a request's body may be, and whose may be larger. `guard.Guard` refuses one that is too large."""

from collections.abc import Iterable
from io import BytesIO
from tempfile import SpooledTemporaryFile
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.conf import settings
from django.contrib import auth
from django.contrib.sessions.backends.db import SessionStore
from django.core.handlers.wsgi import WSGIRequest
from django.db import Error, close_old_connections

LARGEST_UPLOAD = 101 * 1024 * 1024  # A word list of 100 MB, and its form.
PIECE = 32 * 1024
FAILURE = "tilewright.failure"  # In a request's environ: the OSError that kept its body from being stored.


def declared_length(environ: WSGIEnvironment) -> int:
    """A request's Content-Length. One that is no number counts as too large."""
    length = environ.get("CONTENT_LENGTH") or "0"
    return int(length[:20]) if length.isdecimal() else LARGEST_UPLOAD + 1


def may_upload(environ: WSGIEnvironment) -> bool:
    """Whether a request is from staff. It is asked before the body is read, so that no stranger's is stored."""
    request = WSGIRequest(environ | {"wsgi.input": BytesIO()})
    request.session = SessionStore(request.COOKIES.get(settings.SESSION_COOKIE_NAME))
    try:
        return auth.get_user(request).is_staff
    except Error:  # Django will meet it too, and say so.
        return False
    finally:
        close_old_connections()


def reading_chunks(application: WSGIApplication) -> WSGIApplication:
    """Give a chunked body the length without which Django takes it for empty. `serve` does this in its gateway."""

    def with_length(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if environ.get("CONTENT_LENGTH") or "HTTP_TRANSFER_ENCODING" not in environ:
            return application(environ, start_response)
        if not environ.get("wsgi.input_terminated"):  # The server has not put the chunks together.
            start_response("411 Length Required", [("Content-Length", "0")])
            return []
        most = LARGEST_UPLOAD if may_upload(environ) else settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        with SpooledTemporaryFile(settings.DATA_UPLOAD_MAX_MEMORY_SIZE) as body:
            while body.tell() <= most and (piece := environ["wsgi.input"].read(PIECE)):
                body.write(piece)
            length = body.tell()
            body.seek(0)
            return application(environ | {"wsgi.input": body, "CONTENT_LENGTH": str(length)}, start_response)

    return with_length
