"""Which of a kind's fields go in each part of its page's form."""

from collections.abc import Iterable

from puzzlesite.puzzles.looks import look_of
from solvers.fields import Field
from solvers.kind import AnyKind


def main_fields(kind: AnyKind) -> list[Field]:
    """The fields in which the puzzle itself is typed."""
    return [each for each in kind.inputs if each.name not in look_of(kind.slug).own_controls]


def option_fields(kind: AnyKind) -> list[Field]:
    """The fields of the Options drawer."""
    return [each for each in _without_controls(kind, kind.options) if each.name not in look_of(kind.slug).dealt_only]


def deal_fields(kind: AnyKind) -> list[Field]:
    """The fields that say only how a new puzzle is dealt."""
    return _without_controls(kind, kind.only_for_dealing)


def hidden_fields(kind: AnyKind) -> list[Field]:
    """The fields that only a deal, an address or a tap in the answer sets."""
    dealt = [each for each in kind.options if each.name in look_of(kind.slug).dealt_only]
    return _without_controls(kind, [*dealt, *kind.filters])


def _without_controls(kind: AnyKind, fields: Iterable[Field]) -> list[Field]:
    """Leave out the fields that have a control elsewhere on the page."""
    shown = (*look_of(kind.slug).own_controls, *(each.name for each in kind.inputs))
    return [each for each in fields if each.name not in shown]
