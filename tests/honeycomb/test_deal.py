import pytest

from solvers import honeycomb
from solvers.fields import InputError
from solvers.lexicon.blocklist import blocked_in
from tests.asking import deal, lexicon, solve


@pytest.mark.parametrize("seed", range(12))
def test_a_dealt_honeycomb_has_a_common_pangram_no_s_and_nothing_rude(british, seed):
    dealt = deal(honeycomb, british, seed)
    words = solve(honeycomb, british, **dealt).words
    assert "s" not in dealt["letters"]
    assert any(word.pangram and word.common for word in words)
    assert 20 <= sum(word.common for word in words) <= 60
    assert honeycomb.find_words(dealt["letters"], blocked_in(british)) == []


def test_a_small_list_deals_what_it_can():
    assert set(deal(honeycomb, lexicon("trailing cat"))["letters"]) == set("trailng")


def test_a_list_with_no_pangram_says_so():
    with pytest.raises(InputError, match="no common word of seven different letters"):
        deal(honeycomb, lexicon("cat strainer"))
