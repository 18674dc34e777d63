from random import Random

import pytest

from solvers import boggle
from solvers.boggle.deal import dice_of
from solvers.budget import UNLIMITED
from solvers.fields import InputError
from solvers.play.dealing import deal_game
from tests.asking import check, deal, parse, solve, spellings

SEEDS = range(25)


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
        assert british.language.blocked.isdisjoint(spellings(solve(boggle, british, **dealt, limit=10_000)))


def test_a_rich_board_is_rich_clean_and_hides_the_words_asked_for(british):
    dealt = deal(boggle, british, rich=True, hide="Zoë, quiz")
    solution = solve(boggle, british, **dealt, limit=10_000)
    assert solution.score > 3 * max(
        solve(boggle, british, **deal(boggle, british, s, hide="zoe quiz")).score for s in range(3)
    )
    assert british.language.blocked.isdisjoint(spellings(solution))
    assert all(check(boggle, word, british, **dealt).valid for word in ("zoe", "quiz"))


def test_words_that_cannot_fit_say_so(british):
    with pytest.raises(InputError, match="Try a larger one"):
        deal(boggle, british, rows=3, hide="abcde fghij")


def test_the_search_finds_the_best_three_by_three(enable):
    assert boggle.rich_board(enable, UNLIMITED, 3, 3, seed=0, goal=545)[1] == 545


def test_a_hidden_word_with_countless_paths_is_dealt_with_no_clock(british):
    options = {"hide": "a" * 28, "rows": "6", "level": "easy"}
    assert deal_game(boggle.KIND, options, Random(1), british, UNLIMITED)["hidden"] == "a" * 28
