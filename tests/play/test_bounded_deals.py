"""A deal with no clock ends after a count of steps, whatever its options."""

from random import Random

import pytest

from solvers import anagrams, boggle, dominoes, letters
from solvers.budget import UNLIMITED
from solvers.fields import InputError
from solvers.kind.dealer import Effort, OutOfSteps
from solvers.kind.exercise import Entry
from solvers.play.dealing import deal_game
from solvers.sheets import word_search
from solvers.sheets.dealt import deal_exercise
from tests.asking import each_kind
from tests.budgets import Counting


@pytest.mark.parametrize(
    ("dealer", "kind", "options", "cause", "most_stretches"),
    [
        (deal_exercise, boggle, {"rich": "true", "rows": "12", "min_length": "30"}, "min_length", 600),
        (deal_game, boggle, {"rich": "true", "rows": "12", "min_length": "30", "level": "easy"}, "min_length", 600),
        (deal_game, boggle, {"rich": "true", "rows": "1"}, "dictionary", 5_000),
        (deal_exercise, anagrams, {"length": "12", "min_length": "12"}, "min_length", 3_000),
    ],
)
def test_all_the_tries_at_a_deal_share_one_count_of_steps(british, dealer, kind, options, cause, most_stretches):
    stretches = []
    with pytest.raises(InputError, match="No deal had") as refusal:
        dealer(kind.KIND, options, Random(1), british, Counting(stretches))
    assert refusal.value.field == cause
    assert len(stretches) < most_stretches


def test_a_shortest_word_that_no_word_reaches_is_named(british):
    with pytest.raises(InputError, match=r"Try changing “Shortest word” \(30\)"):
        deal_game(letters.KIND, {"min_length": "30"}, Random(1), british, UNLIMITED)


@each_kind("game")
def test_every_game_counts_its_steps(british, kind):
    with pytest.raises(OutOfSteps):
        deal_game(kind, {"level": "hard"}, Random(1), british, Effort(UNLIMITED, 100))


def test_the_search_for_a_best_train_counts_towards_its_deal(british):
    hand = dominoes.KIND.parse({"tiles": "0-1 0-2 0-3 1-2 4-5 3-4 3-6", "mode": "train"}, british.alphabet)
    with pytest.raises(OutOfSteps):
        dominoes.KIND.game.review(hand, british, Effort(UNLIMITED, 0))


@pytest.mark.parametrize("speller", [boggle.KIND.game.speller, word_search.SPELLER], ids=["boggle", "search"])
def test_a_sheet_that_runs_out_of_steps_does_not_pass_for_one_whose_words_did_not_fit(british, speller):
    entries = [Entry(word, word) for word in ("rainbow", "thunder", "breeze")]
    with pytest.raises(OutOfSteps):
        speller.make(entries, {}, british, Random(1), Effort(UNLIMITED, 100))
