"""Every kind of puzzle, in the order that the site shows them, and which of them a text could be."""

from dataclasses import dataclass

from solvers import anagrams, boggle, conundrum, dominoes, letters, numbers
from solvers.fields import InputError
from solvers.kind import AnyKind
from solvers.lexicon import Lexicon

_KINDS: list[AnyKind] = [
    letters.KIND,
    numbers.KIND,
    conundrum.KIND,
    anagrams.KIND,
    boggle.KIND,
    dominoes.KIND,
]
KINDS = {kind.slug: kind for kind in _KINDS}


@dataclass(frozen=True)
class Reading:
    """A text as a puzzle of one kind, with what is wrong with it if anything is."""

    kind: AnyKind
    params: dict[str, str]
    error: InputError | None = None


def read(text: str, lexicon: Lexicon) -> list[Reading]:
    """The puzzles that a text could be, the likeliest first. Of two as likely, one that can be solved leads."""
    found = []
    for kind in KINDS.values():
        if kind.recognise and (claim := kind.recognise(text, lexicon)):
            found.append((claim.likelihood, _tried(kind, claim.params, lexicon)))
    found.sort(key=lambda pair: (-pair[0], pair[1].error is not None))
    return [reading for _, reading in found]


def _tried(kind: AnyKind, params: dict[str, str], lexicon: Lexicon) -> Reading:
    try:
        kind.parse(params, lexicon.alphabet)
    except InputError as error:
        return Reading(kind, params, error)
    return Reading(kind, params)
