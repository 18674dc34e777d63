from django import template

from puzzlesite.puzzles.looks import Look
from solvers.anagrams.notation import Phrase
from solvers.anagrams.search import AnagramsSolution

register = template.Library()

Words = tuple[str, ...]


@register.filter
def pinned_apart(solution: AnagramsSolution, puzzle: Phrase) -> list[tuple[Words, Words, str]]:
    """Each anagram's pinned words, its other words, and all of them as a query."""
    pins = len(puzzle.include)
    return [(words[:pins], words[pins:], "+".join(words)) for words in solution.anagrams]


@register.simple_tag
def pinning_url(address: str, puzzle: Phrase) -> str:
    """An address that pins whatever word is added to its end."""
    return f"{address}&include={'+'.join(puzzle.include)}+"


LOOK = Look(first_page=20, lines=lambda solution: map(" ".join, solution.anagrams))
