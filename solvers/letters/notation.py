"""A letters round, to and from text."""

import re
from dataclasses import dataclass, field

from solvers.alphabet import Alphabet
from solvers.fields import Number, Params, Text, Window
from solvers.kind.claim import Claim, Likelihood, count_letters
from solvers.kind.layout import Layout, letter_pieces
from solvers.lexicon import Lexicon
from solvers.lexicon.patterns import ANY_ONE, ANY_RUN
from solvers.lexicon.rack import MOST_TILES, SEPARATORS, parse_rack
from solvers.messages import gettext, later

LONGEST_PATTERN = 40
LONGEST_USUAL_RACK = 15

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


def recognise(text: str, lexicon: Lexicon) -> Claim | None:
    """One run of letters, or tiles typed apart. Several words, or more than a rack holds, are probably not a rack."""
    if not count_letters(text) or re.search(r"[\d\[|]", text):
        return None
    runs = SEPARATORS.split(text)
    is_rack = (len(runs) == 1 or all(len(run) <= 1 for run in runs)) and count_letters(text) <= LONGEST_USUAL_RACK
    return Claim({LETTERS.name: " ".join(text.split())}, Likelihood.LIKELY if is_rack else Likelihood.POSSIBLE)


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
