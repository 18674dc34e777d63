from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter

from django import template

from puzzlesite.puzzles.looks import Look, faces
from solvers.letters.deal import PICKS
from solvers.letters.search import LengthGroup, LettersSolution, RackWord
from solvers.messages import later

register = template.Library()


@register.filter
def by_length(solution: LettersSolution) -> list[tuple[LengthGroup, list[RackWord]]]:
    """This page's words, each length with its totals."""
    totals = {group.length: group for group in solution.lengths}
    return [(totals[length], list(words)) for length, words in groupby(solution.words, attrgetter("length"))]


def lines(solution: LettersSolution) -> Iterator[str]:
    for group, words in by_length(solution):
        yield f"{group.length}: {' '.join(word.word for word in words)}"


LOOK = Look(
    name=later("Countdown letters"),
    tagline=later("The longest word"),
    page_title=later("Countdown letters solver and word unscrambler"),
    description=later("Type your letters and see the longest word at once, with its meaning and every shorter word."),
    felt="blue",
    emblem=faces("W O R D"),
    own_controls=(PICKS.name,),
    lines=lines,
)
