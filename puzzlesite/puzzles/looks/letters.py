from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter

from django import template

from puzzlesite.puzzles.looks import Look
from solvers.letters.deal import DRAWN, PICKS
from solvers.letters.search import LengthGroup, LettersSolution, RackWord

register = template.Library()


@register.filter
def marked(word: RackWord) -> list[tuple[str, bool]]:
    """Each character of the word, and whether a blank supplies it."""
    return [(character, place in word.blank_places) for place, character in enumerate(word.word)]


@register.filter
def by_length(solution: LettersSolution) -> list[tuple[LengthGroup, list[RackWord]]]:
    """This page's words, each length with its totals."""
    totals = {group.length: group for group in solution.lengths}
    return [(totals[length], list(words)) for length, words in groupby(solution.words, attrgetter("length"))]


def lines(solution: LettersSolution) -> Iterator[str]:
    for group, words in by_length(solution):
        yield f"{group.length}: {' '.join(word.word for word in words)}"


LOOK = Look(without_fields=(PICKS.name, DRAWN.name), lines=lines)
