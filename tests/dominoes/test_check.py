import pytest

from solvers import dominoes
from tests.asking import check

HAND = {"tiles": "2-4 2-5 3-4 3-5"}


@pytest.mark.parametrize(
    ("params", "answer", "points"),
    [
        (HAND, "2-4 4-3 3-5 5-2", 4),
        (HAND | {"mode": "train", "start": 4}, "4-2 2-5", 2),
    ],
)
def test_a_good_answer_scores(params, answer, points):
    verdict = check(dominoes, answer, **params)
    assert (verdict.reason, verdict.valid, verdict.points) == (None, True, points)


@pytest.mark.parametrize(
    ("params", "answer", "code", "names"),
    [
        (HAND, "2-4 4-4", "not_in_hand", "4-4"),
        (HAND, "2-4 4-2", "tile_reused", "4-2"),
        (HAND, "2-4 4-3 5-3 5-2", "bad_join", "Join 2 fails: 5-3 cannot follow 4-3. Turn it"),
        (HAND | {"start": 3}, "2-4", "wrong_start", "start on 3"),
        (HAND, "[]", "tiles_left", "4 tiles"),
        (HAND, "two four", "syntax", "two"),
    ],
)
def test_a_bad_answer_is_told_precisely_why(params, answer, code, names):
    verdict = check(dominoes, answer, **params)
    assert (verdict.valid, verdict.points, verdict.reason.code) == (False, 0, code)
    assert names in verdict.reason.message


@pytest.mark.parametrize(
    ("params", "code", "names"), [(HAND, "tiles_left", "2 tiles"), ({"tiles": "2-4 3-4"}, "not_closed", "ends on 3")]
)
def test_a_chain_that_is_no_loop_scores_its_tiles_and_is_told_what_it_lacks(params, code, names):
    verdict = check(dominoes, "2-4 4-3", **params)
    assert (verdict.valid, verdict.points, verdict.reason.code) == (False, 2, code)
    assert names in verdict.reason.message
    assert verdict.summary == f"2-4 4-3 scores 2 points. {verdict.reason.message}"
