"""Tags for finding one's way about the catalog. Every template has them."""

from collections.abc import Iterable

from django import template
from django.template import Context
from django.templatetags.static import static
from django.utils.html import format_html

from puzzlesite.dictionaries.editions import DICTIONARY
from puzzlesite.puzzles.answers import url
from puzzlesite.puzzles.looks import Look, look_of, template_of
from solvers.alphabet import ENGLISH
from solvers.catalog import KINDS
from solvers.kind import AnyKind
from solvers.kind.layout import Layout

register = template.Library()

ICONS = "vendor/lucide/icons.svg"


@register.simple_tag
def catalog() -> Iterable[tuple[AnyKind, Look]]:
    return [(kind, look_of(slug)) for slug, kind in KINDS.items()]


@register.filter("look")
def look_for(kind: AnyKind) -> Look:
    return look_of(kind.slug)


@register.filter
def part(kind: AnyKind, name: str) -> str:
    return template_of(kind.slug, name)


@register.filter
def opening_url(kind: AnyKind) -> str:
    return url(f"/{kind.slug}/", look_of(kind.slug).opening)


@register.simple_tag(takes_context=True)
def example_url(context: Context, kind: AnyKind) -> str:
    """It keeps the dictionary that the page has."""
    dictionary = (context.get("state") or {}).get(DICTIONARY.name)
    return url(f"/{kind.slug}/", {**kind.example, DICTIONARY.name: dictionary} if dictionary else kind.example)


@register.filter
def example_layout(kind: AnyKind) -> Layout:
    return kind.layout_of(kind.parse(kind.example, ENGLISH), ENGLISH)


@register.simple_tag
def icon(name: str) -> str:
    return format_html('<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>', static(ICONS), name)
