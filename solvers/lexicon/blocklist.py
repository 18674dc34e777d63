"""The words of a lexicon that its language keeps out of deals. Each of these shares that lexicon's letter codes."""

from itertools import compress

import numpy as np

from solvers.lexicon import EVERYDAY, Lexicon


def blocked_in(lexicon: Lexicon) -> Lexicon:
    return lexicon.derive(_those_of, lexicon.language.blocked)


def unfit_in(lexicon: Lexicon) -> Lexicon:
    return lexicon.derive(_unfit)


def _unfit(lexicon: Lexicon) -> Lexicon:
    """The words that the language lists as unfit, and any everyday word that holds an unfit root."""
    everyday = lexicon.spellings(np.flatnonzero(lexicon.index.ranks <= EVERYDAY))
    rooted = filter(lexicon.language.roots.search, lexicon.alphabet.fold(" ".join(everyday)).split())
    return _those_of(lexicon, lexicon.language.unfit.union(rooted))


def _those_of(lexicon: Lexicon, words: frozenset[str]) -> Lexicon:
    found = lexicon.find_each(listed := [*words])
    return Lexicon.from_ranks(dict.fromkeys(compress(listed, found), 0), lexicon.alphabet)
