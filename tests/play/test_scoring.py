from itertools import product

import pytest

from solvers import boggle, honeycomb, letters
from solvers.budget import UNLIMITED
from solvers.play.round import Round, Seat
from solvers.play.scoring import answers_that_score
from tests.play.matches import ANSWERS, DEALS, RIGGED, WORDS, lobby, play

PLAYERS = {1: {"cat": 3, "cats": 4, "cast": 4}, 2: {"cat": 3, "act": 3}, 3: {}}


@pytest.mark.parametrize(
    ("kind", "all_score", "first", "second"),
    [
        (letters, False, {"cats"}, set()),
        (letters, True, {"cats"}, {"cat"}),
        (boggle, False, {"cats", "cast"}, {"act"}),
        (boggle, True, {"cat", "cats", "cast"}, {"cat", "act"}),
        (honeycomb, False, {"cat", "cats", "cast"}, {"cat", "act"}),
    ],
)
def test_which_answers_score(kind, all_score, first, second):
    assert answers_that_score(kind.KIND.game, PLAYERS, all_score) == {1: first, 2: second, 3: set()}


@pytest.mark.parametrize("slug", ["letters", "numbers", "boggle"])
def test_a_round_scores_the_same_in_a_match_and_out_of_one(slug):
    kind = RIGGED[slug]
    puzzle = kind.parse(DEALS[slug], WORDS.alphabet)
    for answers in product(ANSWERS[slug], repeat=2):
        seats = tuple(Seat(answers=(answer,)) for answer in answers)
        results = Round(kind, puzzle, WORDS, seats).standing(UNLIMITED)
        assert [result.score for result in results] == list(play(lobby(slug), *answers).scores.values())
