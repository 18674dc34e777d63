"""Putting a question to a kind as the site does, with no site."""

from random import Random

import pytest
from hypothesis import strategies as st

from solvers.budget import UNLIMITED
from solvers.catalog import KINDS
from solvers.lexicon import NO_WORDS, Lexicon


def kinds(having="slug"):
    """Those of the catalog that have an ability, such as `has_dealer` or `game`."""
    return [kind for kind in KINDS.values() if getattr(kind, having)]


def each_kind(having="slug"):
    return pytest.mark.parametrize("kind", kinds(having), ids=lambda kind: kind.slug)


def lexicon(words, language=None):
    return Lexicon.from_words(words.split(), language)


def parse(module, words=NO_WORDS, **params):
    return module.KIND.parse({name: str(value) for name, value in params.items()}, words.alphabet)


def solve(module, words=NO_WORDS, budget=UNLIMITED, **params):
    return module.KIND.solve(parse(module, words, **params), words, budget)


def spellings(solution):
    return [entry.word for entry in solution.words]


def check(module, answer, words=NO_WORDS, **params):
    return module.KIND.check(parse(module, words, **params), answer, words, UNLIMITED)


def deal(module, words=NO_WORDS, seed=0, **options):
    return module.KIND.deal({name: str(value) for name, value in options.items()}, Random(seed), words, UNLIMITED)


def word_lists(parts, size, longest):
    """Many short words of a few parts. Hypothesis is slow to draw large sets itself, so they grow from a seed."""

    def grow(seed):
        rng = Random(seed)
        return sorted({"".join(rng.choices(parts, k=rng.randint(1, longest))) for _ in range(size)})

    return st.integers(0, 10**6).map(grow)
