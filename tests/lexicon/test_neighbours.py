from solvers.lexicon.neighbours import neighbours_of
from tests.asking import lexicon


def test_ate_has_twelve_front_hooks_one_back_hook_and_four_anagrams(enable):
    assert neighbours_of("ate", enable) == ([*"BCDFGHLMPRST"], ["S"], ["eat", "eta", "tae", "tea"])


def test_a_word_is_no_anagram_of_itself_however_it_is_spelt():
    assert neighbours_of("ete", lexicon("été étés tee jeté", "fr")) == (["J"], ["S"], ["tee"])
