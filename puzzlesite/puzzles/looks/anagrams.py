from collections.abc import Sequence
from html import escape
from itertools import chain
from typing import NamedTuple

from django import template
from django.template import Context
from django.utils.safestring import mark_safe

from puzzlesite.puzzles.icons import icon
from puzzlesite.puzzles.looks import Look, faces
from puzzlesite.puzzles.spellings import nearest
from solvers.anagrams.notation import INCLUDE, Phrase
from solvers.anagrams.search import AnagramsSolution
from solvers.lexicon import Lexicon, commonness
from solvers.messages import gettext, gettext_lazy

register = template.Library()


class Shown(NamedTuple):
    word: str
    commonness: str


def _shown(words: Sequence[str], lexicon: Lexicon, typed: str) -> dict[str, Shown]:
    """A pinned word need not be in the dictionary."""
    return {
        word: Shown(nearest((found.spelling, *found.other_spellings), typed), commonness(found.rank))
        if found
        else Shown(word, "")
        for word, found in zip(words, lexicon.find_each(words), strict=True)
    }


@register.simple_tag
def best_anagram(solution: AnagramsSolution, lexicon: Lexicon, typed: str) -> list[str]:
    words = solution.anagrams[0] if solution.anagrams else ()
    shown = _shown(words, lexicon, typed)
    return [shown[word].word for word in words]


@register.simple_tag(takes_context=True)
def anagram_rows(context: Context, solution: AnagramsSolution, puzzle: Phrase) -> str:
    """A tap on a word pins it, unless the puzzle is a link's. As a template loop, this was half of a keystroke."""
    address, define, meanings = map(escape, (context["address"], context["define"], gettext("Meanings")))
    pins, book = escape("".join(f"{word}+" for word in puzzle.include)), icon("book-open")
    is_fixed, pinned = "saved" in context, len(puzzle.include)
    texts, chips = {}, {}
    for word, shown in _shown([*set(chain(*solution.anagrams))], context["lexicon"], context["typed"]).items():
        texts[word] = text = escape(shown.word)
        chips[word] = (
            f'<span class="{shown.commonness}">{text}</span>'
            if is_fixed
            else f'<a class="{shown.commonness}" rel="nofollow" href="{address}&amp;include={pins}{text}" '
            f'data-fill="include={pins}{text}" data-reveal=".felt">{text}</a>'
        )

    def row(words: Sequence[str]) -> str:
        cells = [f'<span class="pinned">{texts[word]}</span>' for word in words[:pinned]]
        cells += [chips[word] for word in words[pinned:]]
        query = "+".join([texts[word] for word in words])
        cells.append(f'<a class="meanings" href="{define}?word={query}" aria-label="{meanings}">{book}</a>')
        return f'<li class="words">{" ".join(cells)}</li>'

    return mark_safe("".join(map(row, solution.anagrams)))


LOOK = Look(
    tagline=gettext_lazy("Names and phrases"),
    page_title=gettext_lazy("Anagram solver for names and phrases"),
    description=gettext_lazy(
        "Type a name or a phrase and see its anagrams, the most readable first. Pin a word to keep it."
    ),
    local_examples={"fr": {"phrase": "albigeois"}, "es": {"phrase": "registrar"}, "nl": {"phrase": "bevestigd"}},
    felt="berry",
    emblem=lambda: faces(gettext("L I S P")),
    badge="A",
    first_page=20,
    chips={INCLUDE.name: lambda words: gettext("Pinned: {words}", words=words)},
    lines=lambda solution: map(" ".join, solution.anagrams),
)
