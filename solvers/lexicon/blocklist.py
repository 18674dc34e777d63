"""The words of a lexicon that its language keeps out of deals. Each of these shares that lexicon's letter codes."""

from solvers.lexicon import Lexicon


def blocked_in(lexicon: Lexicon) -> Lexicon:
    return lexicon.derive(_those_of, lexicon.language.blocked)


def unfit_in(lexicon: Lexicon) -> Lexicon:
    return lexicon.derive(_those_of, lexicon.language.unfit)


def _those_of(lexicon: Lexicon, words: frozenset[str]) -> Lexicon:
    return Lexicon.from_ranks({word: 0 for word in words if word in lexicon}, lexicon.alphabet)
