"""Refusing a parameter that the API does not know, since a misspelt one would silently give another answer."""

from collections.abc import Iterable
from difflib import get_close_matches

from django.http import HttpRequest
from pydantic import BaseModel, ConfigDict

from puzzlesite.dictionaries.editions import DICTIONARY
from solvers.fields import InputError, Params
from solvers.messages import gettext, listed, quote

LONGEST_NAME = 40


class Body(BaseModel):
    """A JSON body. It keeps whatever else was sent, for `check_request` to find."""

    model_config = ConfigDict(extra="allow")


def check_names(given: Iterable[str], known: Iterable[str]) -> None:
    """Raise an input error for the first name that is not known.

    `dictionary` is allowed everywhere, and so is a name that starts with `_`, as those that defeat a cache do.
    """
    names = list(dict.fromkeys([*known, DICTIONARY.name]))
    for name in given:
        if name not in names and not name.startswith("_"):
            raise InputError(name[:LONGEST_NAME], _why_not(name, names))


def read_query(request: HttpRequest, known: Iterable[str] = ()) -> Params:
    check_names(request.GET, known)
    return request.GET.dict()


def check_request(request: HttpRequest, body: Body, also: Iterable[str] = ()) -> None:
    """Refuse unknown parameters, for a route that takes all of its own in its body."""
    check_names(request.GET, ())
    check_names(body.model_extra or (), [*type(body).model_fields, *also])


def _why_not(name: str, names: list[str]) -> str:
    if nearest := get_close_matches(name[:LONGEST_NAME].lower(), names, n=1):
        message = gettext("There is no parameter {name} here. Did you mean {nearest}?")
        return message.format(name=quote(name), nearest=quote(nearest[0]))
    return gettext("There is no parameter {name} here, only {names}.", name=quote(name), names=listed(names))
