from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter

from django import template

from puzzlesite.puzzles.looks import Look, Variant, faces
from puzzlesite.puzzles.pieces import draw
from solvers.alphabet import Alphabet, is_letter
from solvers.fields import Params
from solvers.kind.layout import Piece
from solvers.letters.deal import PICKS
from solvers.letters.notation import BOARD, LETTERS, Letters
from solvers.letters.scoring import SCORING
from solvers.letters.search import LengthGroup, LettersSolution, RackWord
from solvers.lexicon.rack import BLANK
from solvers.messages import gettext, gettext_lazy
from solvers.tiles.tile_set import FULL_RACK

register = template.Library()


@register.filter
def by_length(solution: LettersSolution) -> list[tuple[LengthGroup, list[RackWord]]]:
    """This page's words, each length with its totals."""
    totals = {group.length: group for group in solution.lengths}
    return [(totals[length], list(words)) for length, words in groupby(solution.words, attrgetter("length"))]


@register.simple_tag
def tiles_played(play: RackWord, puzzle: Letters, alphabet: Alphabet) -> Iterator[str]:
    values = puzzle.scoring.values
    for place, character in enumerate(play.word):
        if place in play.blank_places:
            yield draw(Piece(character, value=0 if values else None), "blank")
        else:
            value = sum(values.get(letter, 0) for letter in alphabet.fold(character)) if values else None
            yield draw(Piece(character, value=value), "laid" if place in play.board_places else "")


@register.filter
def has_bonus(play: RackWord) -> bool:
    return play.length - len(play.board_places) >= FULL_RACK


def lines(solution: LettersSolution) -> Iterator[str]:
    """A line of words for each length or, with tile values, for each score."""
    heading = attrgetter("length" if solution.scoring == SCORING.usual else "points")
    for figure, plays in groupby(solution.words, heading):
        yield f"{figure}: {' '.join(play.word for play in plays)}"


def _is_a_players_rack(params: Params) -> bool:
    return sum(is_letter(tile) or tile in (BLANK, "_") for tile in params[LETTERS.name]) <= FULL_RACK


LOOK = Look(
    name=gettext_lazy("Countdown letters"),
    tagline=gettext_lazy("The longest word"),
    page_title=gettext_lazy("Countdown letters solver and word unscrambler"),
    description=gettext_lazy(
        "Type your letters and see the longest word at once, with its meaning and every shorter word."
    ),
    local_examples={"fr": {"letters": "olriudabrl"}, "es": {"letters": "oaizrafsdd"}, "nl": {"letters": "tnevshaad"}},
    felt="blue",
    emblem=lambda: faces(gettext("W O R D")),
    badge="L",
    variants=(
        Variant(
            opening={SCORING.name: "scrabble"},
            name=gettext_lazy("Scrabble rack"),
            tagline=gettext_lazy("The most points"),
            page_title=gettext_lazy("Scrabble word finder, with blanks and board letters"),
            description=gettext_lazy("Type your rack, with ? for a blank, and see the words that score the most."),
            felt="moss",
            emblem=lambda: (Piece("Q", value=10), Piece("U", value=1), Piece("I", value=1), Piece("Z", value=10)),
            example={LETTERS.name: "zebra??", SCORING.name: "scrabble"},
            local_examples={"fr": {"letters": "xuejoyr"}, "es": {"letters": "zerdaje"}, "nl": {"letters": "sjerfic"}},
            suits=_is_a_players_rack,
        ),
        Variant(
            opening={SCORING.name: "friends"},
            name=gettext_lazy("Words With Friends"),
            tagline=gettext_lazy("Your rack's best word"),
            page_title=gettext_lazy("Words With Friends word finder"),
            description=gettext_lazy("Type your rack, with ? for a blank, and see the words that score the most."),
            felt="plum",
            emblem=lambda: (Piece("P", value=4), Piece("A", value=1), Piece("L", value=2), Piece("S", value=1)),
            example={LETTERS.name: "jumble?", SCORING.name: "friends"},
            suits=_is_a_players_rack,
        ),
    ),
    own_controls=(PICKS.name, BOARD.name),
    lines=lines,
)
