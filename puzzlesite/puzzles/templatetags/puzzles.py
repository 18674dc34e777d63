"""Tags that every template has."""

from collections.abc import Iterable
from functools import cache
from html import escape
from typing import Any
from urllib.parse import urlencode

from django import template
from django.template import Context
from django.utils.html import format_html
from django.utils.safestring import mark_safe

from puzzlesite.dictionaries.editions import DICTIONARY
from puzzlesite.puzzles.looks import look_of, plain_lines, template_of
from puzzlesite.puzzles.pieces import draw
from solvers.alphabet import ENGLISH
from solvers.catalog import KINDS
from solvers.fields import Choice, Field, Flag, InputError, Number, Params, Text, Unfinished
from solvers.kind import AnyKind
from solvers.kind.layout import Layout
from solvers.messages import counted

register = template.Library()

WIDGETS = {Text: "text", Number: "number", Choice: "choice", Flag: "flag"}


@register.simple_tag
def catalog() -> Iterable[AnyKind]:
    return KINDS.values()


register.filter("split", lambda text: text.split())
register.filter(counted)
register.filter(draw)
register.filter(plain_lines)
register.filter("part", lambda kind, name: template_of(kind.slug, name))


@register.filter
def example_url(kind: AnyKind) -> str:
    return f"/{kind.slug}/?{urlencode(kind.example, safe='/,')}"


@register.filter
def example_layout(kind: AnyKind) -> Layout:
    return kind.layout_of(kind.parse(kind.example, ENGLISH), ENGLISH)


@register.filter
def deal_fields(kind: AnyKind) -> list[Field]:
    return [each for each in kind.deal_options if each.name not in look_of(kind.slug).without_fields]


@register.filter
def value_of(params: Params | None, name: str) -> str:
    return params.get(name, "") if params else ""


@register.filter
def concerns(error: InputError | None, fields: Iterable[Field]) -> bool:
    return any(error and error.field == each.name for each in fields)


@register.inclusion_tag("puzzles/field.html", takes_context=True)
def field(context: Context, which: Field | str, **look: Any) -> dict[str, Any]:
    """A labelled control with its message. A name stands for one of the kind's fields."""
    if isinstance(which, str):
        kind = context["kind"]
        every = kind.fields + kind.deal_options + tuple(each for tool in kind.tools for each in tool.fields)
        which = next(each for each in every if each.name == which)
    value = value_of(context.get("params"), which.name)
    control = {"field": which, "widget": WIDGETS[type(which)], "id": which.name}
    return control | {"value": value, "error": context.get("error")} | look


@register.simple_tag
def message(name: str, error: InputError | None, swap: bool = False) -> str:
    """What is wrong with a field. The element is always there, for a live reply to fill or empty."""
    text = tone = ""
    if error and error.field == name:
        text, tone = error.message, " hint" if isinstance(error, Unfinished) else " error"
    out_of_band = "hx-swap-oob=true" if swap else ""
    return format_html('<p id="{}-message" class="message{}" {}>{}</p>', name, tone, out_of_band, text)


@register.simple_tag
def messages_for(kind: AnyKind, error: InputError | None) -> str:
    """Every field's message, for a live reply to put in place."""
    fields = (*kind.inputs, *kind.options, *kind.deal_options, kind.answer, DICTIONARY)
    return mark_safe("".join(message(name, error, swap=True) for name in dict.fromkeys(each.name for each in fields)))


@register.simple_tag(takes_context=True)
def word_links(context: Context, words: Iterable[Any], badge: str = "", path: str = "", marks: str = "") -> str:
    """Words that open their definitions. The options name attributes: a number, a path, the places to mark.

    A template loop over these was most of the cost of a keystroke.
    """
    define, links = escape(context["define"]), []
    for word in words:
        text = spelling = escape(word.word)
        if places := marks and getattr(word, marks):
            text = "".join(f"<mark>{escape(c)}</mark>" if n in places else escape(c) for n, c in enumerate(word.word))
        if badge:
            text += f" <small>{getattr(word, badge):d}</small>"
        data = f' data-path="{" ".join(map(_cell, getattr(word, path)))}"' if path else ""
        links.append(f'<a class="{word.commonness}" href="{define}?word={spelling}"{data}>{text}</a>')
    return mark_safe(f'<p class="words" lang="{escape(context["edition"].language)}">{" ".join(links)}</p>')


@cache
def _cell(place: tuple[int, int]) -> str:
    return f"{place[0]},{place[1]}"
