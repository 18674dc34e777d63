"""A conundrum, to and from text."""

from dataclasses import dataclass

from solvers.alphabet import Alphabet
from solvers.fields import Params, Text
from solvers.kind.layout import Layout, letter_pieces
from solvers.kind.recognition import Claim, Likelihood, count_letters
from solvers.lexicon import Lexicon
from solvers.lexicon.rack import BLANK, parse_rack
from solvers.messages import gettext, gettext_lazy

LETTERS = Text(
    "letters", gettext_lazy("Letters"), gettext_lazy("Nine on the show, but any number will do. Type ? for a blank.")
)


@dataclass(frozen=True)
class Conundrum:
    rack: str


def parse(params: Params, alphabet: Alphabet) -> Conundrum:
    return Conundrum(parse_rack(params, alphabet, LETTERS))


def recognise(text: str, lexicon: Lexicon) -> Claim | None:
    """Claim one run of letters as a conundrum, or nine letters however they are spaced."""
    tiles = "".join(text.split())
    are_tiles = 0 < count_letters(tiles) == len(tiles.replace(BLANK, ""))
    if are_tiles and (tiles == text or len(tiles) == 9):
        return Claim({LETTERS.name: tiles}, Likelihood.POSSIBLE)
    return None


def describe(puzzle: Conundrum) -> dict[str, str]:
    return {"letters": puzzle.rack}


def lay_out(puzzle: Conundrum, alphabet: Alphabet) -> Layout:
    return Layout((letter_pieces(puzzle.rack, alphabet),), gettext("Make one word of all the letters."))
