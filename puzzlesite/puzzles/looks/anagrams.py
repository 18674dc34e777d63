from functools import cache
from typing import NamedTuple

from django import template

from puzzlesite.puzzles.looks import Look, faces
from puzzlesite.puzzles.spellings import nearest
from solvers.anagrams.notation import INCLUDE, Phrase
from solvers.anagrams.search import AnagramsSolution
from solvers.lexicon import Lexicon, commonness
from solvers.messages import gettext, later

register = template.Library()


class Shown(NamedTuple):
    word: str
    commonness: str


class Anagram(NamedTuple):
    pinned: list[Shown]
    free: list[Shown]

    @property
    def words(self) -> list[str]:
        return [each.word for each in self.pinned + self.free]


@register.simple_tag
def anagrams_of(solution: AnagramsSolution, puzzle: Phrase, lexicon: Lexicon, typed: str) -> list[Anagram]:
    @cache
    def shown(word: str) -> Shown:
        if (found := lexicon.find(word)) is None:  # A pinned word need not be in the dictionary.
            return Shown(word, "")
        return Shown(nearest((found.spelling, *found.other_spellings), typed), commonness(found.rank))

    pins = len(puzzle.include)
    return [Anagram([*map(shown, words[:pins])], [*map(shown, words[pins:])]) for words in solution.anagrams]


@register.filter
def pinned_so_far(puzzle: Phrase) -> str:
    """As part of a query, ready for one more word."""
    return "".join(f"{word}+" for word in puzzle.include)


LOOK = Look(
    tagline=later("Names and phrases"),
    page_title=later("Anagram solver for names and phrases"),
    description=later("Type a name or a phrase and see its anagrams, the most readable first. Pin a word to keep it."),
    local_examples={"fr": {"phrase": "albigeois"}, "es": {"phrase": "registrar"}, "nl": {"phrase": "bevestigd"}},
    felt="berry",
    emblem=lambda: faces(gettext("L I S P")),
    badge="A",
    first_page=20,
    chips={INCLUDE.name: lambda words: gettext("Pinned: {words}", words=words)},
    lines=lambda solution: map(" ".join, solution.anagrams),
)
