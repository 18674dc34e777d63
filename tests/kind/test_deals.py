from collections import Counter

import pytest

from solvers import anagrams, boggle, conundrum, dominoes, letters, numbers
from solvers.boggle.deal import dice_of
from solvers.budget import UNLIMITED
from solvers.dominoes.tile import upright
from solvers.fields import InputError
from solvers.lexicon import EVERYDAY, FAMILIAR
from solvers.lexicon.blocklist import BLOCKED
from tests.asking import check, deal, lexicon, parse, solve, spellings

SEEDS = range(25)


@pytest.mark.parametrize("kind", [letters, numbers, conundrum, anagrams, boggle, dominoes])
def test_a_seed_decides_the_deal(british, kind):
    assert deal(kind, british, 1) == deal(kind, british, 1) != deal(kind, british, 2)


PINNED = [
    (letters, {}, {"letters": "fujtenuta"}),
    (letters, {"nine": True}, {"letters": "owsinlsel"}),
    (numbers, {}, {"tiles": "100 25 75 50 3 10", "target": "107"}),
    (numbers, {"solvable": True, "large": 2}, {"tiles": "100 50 2 4 4 3", "target": "400"}),
    (conundrum, {}, {"letters": "butvireos"}),
    (conundrum, {"level": "hard"}, {"letters": "locosbees"}),
    (anagrams, {}, {"phrase": "obtrusive", "max_words": "2"}),
    (boggle, {}, {"board": "aenp/wamt/eesw/ilvh"}),
    (boggle, {"rich": True}, {"board": "eser/tlag/atin/sres"}),
    (
        boggle,
        {"dice": "super", "hide": "zoe"},
        {"board": "poii.f/zeetni/hrduom/xoliwt/iaanzs/eareqe", "hidden": "zoe", "scoring": "super"},
    ),
    (dominoes, {}, {"tiles": "2-4 6-6 0-1 3-6 0-3 2-2 1-6 1-3 0-0 5-5", "mode": "train"}),
    (dominoes, {"loop": True}, {"tiles": "4-6 3-4 0-6 0-3 2-5 0-2 5-6 0-5 3-6 3-5", "mode": "loop"}),
]


@pytest.mark.parametrize(("kind", "options", "dealt"), PINNED)
def test_a_seed_deals_what_it_dealt_in_the_first_release(british, kind, options, dealt):
    assert deal(kind, british, b"1", **options) == dealt


def test_letters_come_from_the_piles_and_spell_nothing_blocked(british):
    for seed in range(200):
        rack = deal(letters, british, seed)["letters"]
        assert (len(rack), 3 <= sum(tile in "aeiou" for tile in rack) <= 5) == (9, True)
        assert all(rack.count(single) <= 1 for single in "jkqvwxyz")
        assert BLOCKED.isdisjoint(letters.find_words(rack, british))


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


@pytest.mark.parametrize(
    ("level", "ranks"), [("easy", range(EVERYDAY + 1)), ("hard", range(EVERYDAY + 1, FAMILIAR + 1))]
)
def test_a_conundrum_follows_the_rules(british, level, ranks):
    for seed in SEEDS:
        rack = deal(conundrum, british, seed, level=level)["letters"]
        (answer,) = conundrum.find_answers(rack, british)
        assert (len(answer), british.find(answer).rank in ranks) == (9, True)
        assert answer.endswith("ss") or not answer.endswith("s")
        splits = [(rack[:cut], rack[cut:]) for cut in range(3, 7)] + [(rack[:3], rack[3:6], rack[6:])]
        assert any(all(part in british and part not in answer for part in parts) for parts in splits)


def test_a_conundrum_can_have_several_answers_when_typed(enable):
    assert spellings(solve(conundrum, enable, letters="education")) == ["auctioned", "cautioned", "education"]


def test_a_blocked_word_is_never_a_conundrum():
    with pytest.raises(InputError, match="no familiar nine-letter word"):
        deal(conundrum, lexicon("buggering grub ngieg"))
    assert deal(conundrum, lexicon("beggaring grab ngieg"))


def test_a_dealt_phrase_has_an_anagram_besides_itself(british):
    assert all(solve(anagrams, british, **deal(anagrams, british, seed)).total > 1 for seed in SEEDS)


@pytest.mark.parametrize(("kind", "options"), [(conundrum, {}), (anagrams, {}), (letters, {"nine": True})])
def test_a_tiny_dictionary_says_why_it_cannot_deal(kind, options):
    with pytest.raises(InputError, match="This dictionary has no"):
        deal(kind, lexicon("cat dog"), **options)


@pytest.mark.parametrize("large", range(5))
def test_numbers_have_the_large_count_asked_for_and_can_be_solved(large):
    for seed in SEEDS:
        game = parse(numbers, **deal(numbers, seed=seed, large=large, solvable=True))
        assert (len(game.tiles), sum(tile > 10 for tile in game.tiles)) == (6, large)
        assert game.target in numbers.reachable(game.tiles, 101, 999)


def shows_each_die_once(tiles, dice):
    """Bipartite matching, by augmenting paths."""
    owner = {}

    def place(cell, tried):
        for die, faces in enumerate(dice):
            if tiles[cell] in faces and die not in tried:
                tried.add(die)
                if die not in owner or place(owner[die], tried):
                    owner[die] = cell
                    return True
        return False

    return len(tiles) == len(dice) and all(place(cell, set()) for cell in range(len(tiles)))


@pytest.mark.parametrize(("edition", "count"), [("classic", 16), ("new", 16), ("master", 25), ("super", 36)])
def test_a_board_is_shaken_from_its_editions_dice(british, edition, count):
    assert [len(die) for die in dice_of(edition)] == [6] * count
    for seed in SEEDS:
        dealt = deal(boggle, british, seed, dice=edition)
        assert shows_each_die_once(parse(boggle, **dealt).board.tiles, dice_of(edition))
        assert BLOCKED.isdisjoint(spellings(solve(boggle, british, **dealt, limit=10_000)))


def test_another_language_is_dealt_by_its_own_letters():
    words = lexicon("молоко около колокол окно", "ru")
    board = parse(boggle, words, **deal(boggle, words, rows=12, columns=9)).board
    assert (board.height, board.width, Counter(board.tiles).most_common(1)[0][0]) == (12, 9, "о")
    assert set(deal(letters, words)["letters"]) <= set("молкн")


def test_a_rich_board_is_rich_clean_and_hides_the_words_asked_for(british):
    dealt = deal(boggle, british, rich=True, hide="Zoë, quiz")
    solution = solve(boggle, british, **dealt, limit=10_000)
    assert solution.score > 3 * max(
        solve(boggle, british, **deal(boggle, british, s, hide="zoe quiz")).score for s in range(3)
    )
    assert BLOCKED.isdisjoint(spellings(solution))
    assert all(check(boggle, word, british, **dealt).valid for word in ("zoe", "quiz"))


def test_words_that_cannot_fit_say_so(british):
    with pytest.raises(InputError, match="Try a larger one"):
        deal(boggle, british, rows=3, hide="abcde fghij")


def test_the_search_finds_the_best_three_by_three(enable):
    assert boggle.rich_board(enable, UNLIMITED, 3, 3, seed=0, goal=545)[1] == 545


@pytest.mark.parametrize(("highest", "most"), [(6, 28), (9, 50), (12, 91), (15, 128), (18, 190)])
def test_a_hand_is_from_one_set_and_can_be_made_to_loop(highest, most):
    for count in [1, 3, 4, 5, 7, 15, most // 2, most - 3, most - 1, most]:
        hand = parse(dominoes, **deal(dominoes, seed=count, set=highest, count=count, loop=True)).tiles
        assert (len(set(map(upright, hand))), max(map(max, hand)) <= highest) == (count, True)
        assert dominoes.can_chain(hand)
    with pytest.raises(InputError, match="No 2 tiles"):
        deal(dominoes, set=highest, count=2, loop=True)
