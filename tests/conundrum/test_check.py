import pytest

from solvers import conundrum
from tests.asking import check, lexicon

WORDS = lexicon("cat cats cast scat education")


@pytest.mark.parametrize(
    ("params", "answer", "points"),
    [
        ({"letters": "noitacude"}, "education", 10),
    ],
)
def test_a_good_answer_scores(params, answer, points):
    verdict = check(conundrum, answer, WORDS, **params)
    assert (verdict.reason, verdict.valid, verdict.points) == (None, True, points)


@pytest.mark.parametrize(
    ("params", "answer", "code", "names"),
    [
        ({"letters": "tacs"}, "cat", "unused_letters", "leaves S"),
        ({"letters": "tacs"}, "stac", "not_in_dictionary", "stac"),
    ],
)
def test_a_bad_answer_is_told_precisely_why(params, answer, code, names):
    verdict = check(conundrum, answer, WORDS, **params)
    assert (verdict.valid, verdict.points, verdict.reason.code) == (False, 0, code)
    assert names in verdict.reason.message
