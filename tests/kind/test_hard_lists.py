"""Word lists that no language has, on which a search must still end, and be right."""

from itertools import permutations, product
from math import comb, factorial
from random import Random
from string import ascii_lowercase

import numpy as np
import pytest

from solvers import anagrams, boggle, conundrum
from solvers.budget import Budget
from solvers.fields import InputError
from solvers.lexicon import Lexicon
from tests.asking import deal, solve
from tests.budgets import Counting


def strings(letters, lengths):
    return ["".join(word) for length in lengths for word in product(letters, repeat=length)]


def orders(letters):
    return list(map("".join, permutations(letters)))


@pytest.fixture(scope="module")
def two_letters():
    return Lexicon.from_words(strings("ab", range(3, 17)))


@pytest.mark.parametrize("rows", [4, 12])
def test_a_rich_deal_counts_paths_that_score_nothing(two_letters, rows):
    asks = []  # Two for each generation.
    boggle.KIND.deal({"rich": "true", "rows": str(rows)}, Random(1), two_letters, Counting(asks))
    assert 2 < len(asks) < 20


def test_a_rich_board_that_is_beyond_the_fast_kernel_still_has_a_score(two_letters):
    assert boggle.rich_board(two_letters, Budget.of(0), seed=1)[1] > 0


def test_a_conundrum_deal_gives_up_among_countless_disguises():
    rng, letters = Random(0), "aeiorstlncdmp"
    nines = ["".join(rng.sample(letters, 8)) + "z" for _ in range(300)]
    with pytest.raises(InputError, match="no deal was found in time"):
        deal(conundrum, Lexicon.from_words(strings(letters, [3]) + nines))


@pytest.mark.parametrize(
    ("kind", "options"),
    [(conundrum, {}), (anagrams, {}), (boggle, {"hide": "zoe"})],
    ids=["conundrum", "anagrams", "hide"],
)
def test_a_deal_that_searches_gives_way_to_other_work(british, kind, options):
    pauses = []
    assert kind.KIND.deal(options, Random(1), british, Counting(pauses)) == deal(kind, british, 1, **options)
    assert pauses


def test_a_conundrum_lists_as_many_answers_as_there_is_time_for():
    words = Lexicon.from_words(orders("abcdefgh"))
    assert len(solve(conundrum, words, letters="abcdefgh").words) == factorial(8)
    solution = solve(conundrum, words, Budget.of(0), letters="abcdefgh")
    assert (solution.total, len(solution.words), solution.complete) == (factorial(8), 10_000, False)


def test_forty_different_letters_fit_beside_five_million_words():
    letters = ascii_lowercase + "αβγδεζηθικλμνξ"
    few = Lexicon.from_words([letters[:20], letters[20:]])
    # The search sizes itself by the count of words, so the rest need only their ranks.
    many = Lexicon(few.alphabet, few.index._replace(ranks=np.zeros(5_000_000, np.uint32)))
    assert anagrams.find(letters, many) == [[letters[:20], letters[20:]]]


def test_a_count_past_a_machine_word_is_a_lower_bound_and_says_so():
    words = Lexicon.from_words(orders("abcdefgh"))
    assert anagrams.count("abcdefgh" * 4, words, max_words=4) == comb(factorial(8) + 3, 4)
    solution = solve(anagrams, words, phrase="abcdefgh" * 5, max_words=5, limit=1)
    assert (10**17 < solution.total <= comb(factorial(8) + 4, 5), solution.complete) == (True, False)
    with pytest.raises(ValueError, match="too many anagrams"):
        anagrams.count("abcdefgh" * 5, words, max_words=5)
