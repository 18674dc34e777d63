import pytest

from solvers import letters
from solvers.fields import InputError
from tests.asking import deal

SEEDS = range(25)


def test_letters_come_from_the_piles_and_spell_nothing_blocked(british):
    for seed in range(200):
        rack = deal(letters, british, seed)["letters"]
        assert (len(rack), 3 <= sum(tile in "aeiou" for tile in rack) <= 5) == (9, True)
        assert all(rack.count(single) <= 1 for single in "jkqvwxyz")
        assert british.language.blocked.isdisjoint(letters.find_words(rack, british))


def test_letters_can_be_picked_one_at_a_time(british):
    rack = ""
    for seed, pick in enumerate("cvcvccvcc"):
        before, rack = rack, deal(letters, british, seed, picks=pick, letters=rack)["letters"]
        assert (rack[:-1], rack[-1] in "aeiou") == (before, pick == "v")
    with pytest.raises(InputError, match="at least 3 vowels"):
        deal(letters, british, picks="c", letters="bcdfgh")


def test_a_nine_letter_word_can_be_hidden(british):
    for seed in SEEDS:
        rack = deal(letters, british, seed, nine=True)["letters"]
        assert (len(letters.find_words(rack, british)[0]), rack in british) == (9, False)
