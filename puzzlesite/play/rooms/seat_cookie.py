"""The cookie in which a browser keeps its token for a room."""

from django.http import HttpRequest, HttpResponse

from puzzlesite.play.models import Room
from puzzlesite.play.players import TOKEN, new_token
from puzzlesite.play.rooms.store import REMEMBERED

COOKIE = "seat"  # Each room has its own, by its path.


def token_of(request: HttpRequest) -> str:
    """The browser's token, or a new one. It gets one before it joins, so that joining twice takes one seat."""
    token = request.COOKIES.get(COOKIE, "")
    return token if TOKEN.fullmatch(token) else new_token()


def keep_token(request: HttpRequest, response: HttpResponse, room: Room, token: str) -> HttpResponse:
    path, is_secure = room.get_absolute_url(), request.is_secure()
    response.set_cookie(COOKIE, token, REMEMBERED, path=path, secure=is_secure, httponly=True, samesite="Lax")
    return response
