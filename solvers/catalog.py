"""Every kind of puzzle, in the order that the site shows them."""

from solvers import boggle, dominoes, letters
from solvers.kind import AnyKind

_KINDS: list[AnyKind] = [
    letters.KIND,
    boggle.KIND,
    dominoes.KIND,
]
KINDS = {kind.slug: kind for kind in _KINDS}
