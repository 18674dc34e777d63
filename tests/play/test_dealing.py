from random import Random

import pytest

from solvers import boggle, conundrum, honeycomb, letters, numbers
from solvers.boggle.hiding import tiles_of
from solvers.budget import UNLIMITED
from solvers.fields import InputError
from solvers.kind.dealer import WORD_GOALS
from solvers.lexicon import Lexicon
from solvers.play.dealing import deal_game
from tests.asking import deal, each_kind, lexicon, parse, solve

LEVELS = ["easy", "medium", "hard", "expert"]


def goal_of(kind, words, seed, **options):
    dealt = deal_game(kind, options, Random(seed), words, UNLIMITED)
    return kind.game.review(kind.parse(dealt, words.alphabet), words, UNLIMITED).goal


@each_kind("game")
@pytest.mark.parametrize("level", LEVELS)
def test_a_levelled_deal_has_an_answer_and_repeats(british, kind, level):
    assert "level" in [field.name for field in kind.deal_options]
    assert goal_of(kind, british, 1, level=level)
    first, again = (deal_game(kind, {"level": level}, Random(2), british, UNLIMITED) for _ in range(2))
    assert first == again


@pytest.mark.parametrize(("level", "needed"), [*zip(LEVELS, [{2, 3}, {4}, {5}, {6}], strict=True)])
def test_a_numbers_level_is_the_fewest_tiles_that_reach_the_target(level, needed):
    solutions = [solve(numbers, **deal(numbers, seed=seed, level=level)) for seed in range(20)]
    assert {each.solutions[0].tiles_used for each in solutions} <= needed
    assert {each.away for each in solutions} == {0}


@pytest.mark.parametrize("kind", [boggle, honeycomb])
@pytest.mark.parametrize("level", LEVELS)
def test_a_goal_has_from_20_to_60_words(british, kind, level):
    assert all(goal_of(kind.KIND, british, seed, level=level) in WORD_GOALS[level] for seed in range(8))
    assert set(WORD_GOALS[level]) <= set(range(20, 61))


def test_a_letters_game_is_honest_and_a_level_sets_its_longest_word(british):
    assert sum(goal_of(letters.KIND, british, seed, **letters.KIND.game.deal_params) == 9 for seed in range(50)) < 10
    assert [goal_of(letters.KIND, british, 1, level=level) for level in LEVELS[1:]] == [7, 8, 9]


def test_a_harder_conundrum_has_no_telltale_ending(british):
    answers = [
        solve(conundrum, british, **deal(conundrum, british, seed, level="medium")).words[0].word for seed in range(10)
    ]
    assert [word for word in answers if word.endswith(("ing", "ed"))] == []


@pytest.mark.parametrize("kind", [boggle, letters])
@pytest.mark.parametrize("level", ["", "expert"])
def test_a_short_list_never_deals_an_empty_game(british, kind, level):
    words = Lexicon.from_words(Random(0).sample(list(british), 2_000))
    assert all(goal_of(kind.KIND, words, seed, level=level) for seed in range(12))


def test_rules_that_no_deal_can_meet_are_refused():
    with pytest.raises(InputError, match="No deal had an answer"):
        goal_of(letters.KIND, lexicon("cat"), 0, min_length="5")


@pytest.mark.parametrize("name", ["tom", "anna", "quin"])
def test_a_hidden_name_never_lies_in_a_straight_line(british, name):
    tiles = tiles_of(name)
    for seed in range(100):
        rows = parse(boggle, british, **deal(boggle, british, seed, hide=name)).board.rows
        at = {(row, column): tile for row, line in enumerate(rows) for column, tile in enumerate(line)}
        ways = [(down, across) for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across]
        lines = (
            [at.get((r + n * down, c + n * across)) for n in range(len(tiles))] for r, c in at for down, across in ways
        )
        assert tiles not in lines


def test_fifteen_short_names_still_fit_a_large_board(british):
    names = " ".join(Random(0).sample([word for word in british if len(word) == 3 and word[0] in "bhmz"], 15))
    assert all(
        len(solve(boggle, british, **deal(boggle, british, seed, hide=names, rows=12)).hidden) == 15
        for seed in range(3)
    )
