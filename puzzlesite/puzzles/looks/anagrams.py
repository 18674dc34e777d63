from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from django import template
from django.template import Context
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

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
    """How to spell each word, and how common it is. A pinned word that is not in the dictionary stays as typed."""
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
    """A list item for each anagram. A tap on a word pins it, unless the puzzle is a link's, which cannot change."""
    shown = _shown([*set(chain(*solution.anagrams))], context["lexicon"], context["typed"])
    pinned, meanings, book = len(puzzle.include), gettext("Meanings"), icon("book-open")

    def choice(word: Shown) -> SafeString:
        if "saved" in context:
            return format_html('<span class="{}">{}</span>', word.commonness, word.word)
        return format_html(
            '<a class="{commonness}" rel="nofollow" href="{address}&amp;include={pins}" '
            'data-fill="include={pins}" data-reveal=".felt">{word}</a>',
            address=context["address"],
            pins="+".join([*puzzle.include, word.word]),
            commonness=word.commonness,
            word=word.word,
        )

    choices = {word: choice(each) for word, each in shown.items()}

    def row(words: Sequence[str]) -> str:
        cells = [format_html('<span class="pinned">{}</span>', shown[word].word) for word in words[:pinned]]
        cells += [choices[word] for word in words[pinned:]]
        return format_html(
            '<li class="words">{cells} <a class="meanings" href="{define}?word={query}" '
            'aria-label="{meanings}">{book}</a></li>',
            cells=mark_safe(" ".join(cells)),
            define=context["define"],
            query="+".join(shown[word].word for word in words),
            meanings=meanings,
            book=book,
        )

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
