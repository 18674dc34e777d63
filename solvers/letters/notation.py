"""A letters round, to and from text."""

from dataclasses import dataclass, field

from solvers.alphabet import Alphabet
from solvers.fields import Number, Params, Text, Window
from solvers.kind.layout import Layout, letter_pieces
from solvers.lexicon.patterns import ANY_ONE, ANY_RUN
from solvers.lexicon.rack import MOST_TILES, parse_rack
from solvers.messages import gettext, later

LONGEST_PATTERN = 40

LETTERS = Text("letters", later("Letters"), later("Up to 30 tiles. Type ? for a blank."))
MIN_LENGTH = Number("min_length", later("Shortest word"), low=1, high=MOST_TILES, default=3)
PATTERN = Text("pattern", later("Pattern"), later("In c?t*, ? is one letter and * is any run of letters."))


@dataclass(frozen=True)
class Letters:
    rack: str
    min_length: int = 3
    pattern: str = ""
    window: Window = field(default_factory=Window)


def parse(params: Params, alphabet: Alphabet) -> Letters:
    rack = parse_rack(params, alphabet, LETTERS)
    return Letters(rack, MIN_LENGTH.value(params), _read_pattern(params, alphabet), Window.read(params))


def describe(puzzle: Letters) -> dict[str, str]:
    params = {"letters": puzzle.rack, "min_length": str(puzzle.min_length)}
    return params | {"pattern": puzzle.pattern} if puzzle.pattern else params


def lay_out(puzzle: Letters, alphabet: Alphabet) -> Layout:
    rows = (letter_pieces(puzzle.rack, alphabet),)
    if puzzle.pattern:
        message = gettext("Make the longest word that fits {pattern}.")
        return Layout(rows, message.format(pattern=alphabet.upper(puzzle.pattern)))
    return Layout(rows, gettext("Make the longest word that you can."))


def _read_pattern(params: Params, alphabet: Alphabet) -> str:
    pattern = "".join(alphabet.fold(PATTERN.text(params)).split()).replace("_", ANY_ONE)
    if len(pattern) > LONGEST_PATTERN:
        message = gettext("The pattern has {count} characters, and the most is {longest}.")
        raise PATTERN.error(message.format(count=len(pattern), longest=LONGEST_PATTERN))
    try:
        PATTERN.check_letters(pattern.replace(ANY_ONE, "").replace(ANY_RUN, ""), alphabet)
    except ValueError as error:
        raise PATTERN.error(f"{error} {PATTERN.help}") from None
    return pattern
