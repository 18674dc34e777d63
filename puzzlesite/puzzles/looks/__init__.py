"""How each kind is shown, beyond its templates. A kind that needs nothing special has no module here.

A module is named for its kind. It may hold a `LOOK`, and the filters that its templates get with `{% load KIND %}`.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from django.template import TemplateDoesNotExist
from django.template.loader import get_template
from pydantic_core import to_json


def plain_lines(solution: Any) -> list[str]:
    """Each field of the reply, for a kind that has no better way to show it."""
    fields = {name: value for name, value in vars(solution).items() if name != "complete"}
    return [f"{name}: {to_json(value).decode()}" for name, value in fields.items()]


@dataclass(frozen=True)
class Look:
    first_page: int = 200  # How many answers a page starts with, if the kind's filters include a limit.
    without_fields: tuple[str, ...] = ()  # Options of a deal that the page's own buttons supply.
    lines: Callable[[Any], Iterable[str]] = plain_lines  # The answer in a terminal, under its summary.


@cache
def look_of(slug: str) -> Look:
    name = f"{__name__}.{slug}"
    return getattr(import_module(name), "LOOK", Look()) if find_spec(name) else Look()


@cache
def template_of(slug: str, part: str) -> str:
    """One part of a kind's pages: a file of its own, a partial among its others, or else the usual one."""
    for name in f"puzzles/{slug}/{part}.html", f"puzzles/{slug}/parts.html#{part}":
        with suppress(TemplateDoesNotExist):
            get_template(name)
            return name
    return f"puzzles/usual.html#{part}"
