"""Every kind of puzzle, in the order that the site shows them."""

from solvers import anagrams, boggle, conundrum, dominoes, letters, numbers
from solvers.kind import AnyKind

_KINDS: list[AnyKind] = [
    letters.KIND,
    numbers.KIND,
    conundrum.KIND,
    anagrams.KIND,
    boggle.KIND,
    dominoes.KIND,
]
KINDS = {kind.slug: kind for kind in _KINDS}
