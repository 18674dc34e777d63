from solvers import anagrams
from tests.asking import deal, solve

SEEDS = range(25)


def test_a_dealt_phrase_has_an_anagram_besides_itself(british):
    assert all(solve(anagrams, british, **deal(anagrams, british, seed)).total > 1 for seed in SEEDS)
