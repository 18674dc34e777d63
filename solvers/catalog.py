"""Every kind of puzzle, in the order that the site shows them, and which of them a text could be."""

from dataclasses import dataclass
from operator import itemgetter

from solvers import anagrams, boggle, conundrum, dominoes, finder, honeycomb, letterbox, letters, numbers, wordle
from solvers.fields import InputError
from solvers.kind import AnyKind
from solvers.lexicon import Lexicon

_KINDS: list[AnyKind] = [
    letters.KIND,
    finder.KIND,
    wordle.KIND,
    numbers.KIND,
    conundrum.KIND,
    anagrams.KIND,
    honeycomb.KIND,
    letterbox.KIND,
    boggle.KIND,
    dominoes.KIND,
]
KINDS = {kind.slug: kind for kind in _KINDS}
_ROUNDS = {"L": letters.KIND.slug, "N": numbers.KIND.slug, "C": conundrum.KIND.slug}
SHOW = tuple(_ROUNDS[initial] for initial in "LLNLLNLLNLLLLNC")  # The rounds of Countdown.
SHORT_GAME = tuple(_ROUNDS[initial] for initial in "LLNLC")
QUOTES = "\"'“”‘’`"


@dataclass(frozen=True)
class Reading:
    """A text as a puzzle of one kind, with what is wrong with it if anything is."""

    kind: AnyKind
    params: dict[str, str]
    error: InputError | None = None


def read(text: str, lexicon: Lexicon) -> list[Reading]:
    """The puzzles that a text could be, the likeliest first. Of two as likely, one that can be solved leads."""
    named, text = _unwrapped(text)
    found = []
    for kind in KINDS.values():
        if kind.recognise and (claim := kind.recognise(text, lexicon)):
            reading = _tried(kind, claim.params, lexicon)
            found.append(((kind.slug == named, claim.likelihood, not reading.error), reading))
    found.sort(key=itemgetter(0), reverse=True)
    return [reading for _, reading in found]


def _unwrapped(text: str) -> tuple[str, str]:
    """Split off a leading kind's name, as in `Letters: gyhdnoeur`, and strip quotation marks from the rest."""
    label, _, rest = text.partition(":")
    named = next((slug for slug in KINDS if label.lower() in (slug, slug.removesuffix("s"))), "")
    text = (rest if named and rest else text).strip()
    is_quoted = len(text) > 2 and text[0] in QUOTES and text[-1] in QUOTES
    return named, text[1:-1] if is_quoted else text


def _tried(kind: AnyKind, params: dict[str, str], lexicon: Lexicon) -> Reading:
    try:
        kind.parse(params, lexicon.alphabet)
    except InputError as error:
        return Reading(kind, params, error)
    return Reading(kind, params)
