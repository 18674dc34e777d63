"""Whatever narrows an answer shows beside it as a chip, which a tap removes."""

from typing import NamedTuple

from puzzlesite.puzzles.looks import look_of
from puzzlesite.web.addresses import url
from solvers.fields import LIMIT, OFFSET, Choice, Field, Flag, Params
from solvers.kind import AnyKind
from solvers.messages import gettext


class Chip(NamedTuple):
    name: str
    text: str
    address: str  # The same page without it.


def chips_for(kind: AnyKind, params: Params, path: str, query: Params) -> list[Chip]:
    """A chip for each of these parameters that is set, and has no control in view."""
    look, chips = look_of(kind.slug), []
    variant = look.variant_in(params)  # Its options need no chip, as the title shows them.
    in_view = {
        *look.own_controls,
        *(variant.opening if variant else ()),
        *(each.name for each in (*kind.inputs, LIMIT)),
    }
    for field in (*kind.options, *kind.filters, *kind.only_for_dealing):
        text = params.get(field.name, "").strip()
        if field.name in in_view or _says_nothing(field, text):
            continue
        label = look.chips[field.name](text) if field.name in look.chips else _label(field, text)
        if field in kind.only_for_dealing:
            label = gettext("When dealing: {option}", option=label)
        chips.append(Chip(field.name, label, url(path, {name: query[name] for name in query if name != field.name})))
    return chips


def _says_nothing(field: Field, text: str) -> bool:
    return text.lower() in (Flag.no if isinstance(field, Flag) else ("", field.usual))


def _label(field: Field, text: str) -> str:
    if field == OFFSET:
        return gettext("After the first {count}", count=text)
    if isinstance(field, Flag):
        return str(field.label)
    chosen = field.choices.get(text.lower(), text) if isinstance(field, Choice) else text
    return gettext("{label}: {value}", label=field.label, value=chosen)
