import pytest

from solvers import letters
from tests.asking import check, lexicon

WORDS = lexicon("at cat cats act tact taco cast education scat")


@pytest.mark.parametrize(
    ("params", "answer", "points"),
    [
        ({"letters": "tacs"}, " CATS ", 4),
        ({"letters": "noitacude"}, "education", 18),
        ({"letters": "ta?"}, "c a t", 3),
    ],
)
def test_a_good_answer_scores(params, answer, points):
    verdict = check(letters, answer, WORDS, **params)
    assert (verdict.reason, verdict.valid, verdict.points) == (None, True, points)


@pytest.mark.parametrize(
    ("params", "answer", "code", "names"),
    [
        ({"letters": "tacs"}, "taco", "missing_letter", "the letter O"),
        ({"letters": "tacs"}, "tact", "missing_letter", "another T"),
        ({"letters": "tacs"}, "tas", "not_in_dictionary", "tas"),
        ({"letters": "tacs"}, "c4t", "not_in_dictionary", "c4t"),
        ({"letters": "tacs"}, "at", "too_short", "3 letters"),
        ({"letters": "tacs", "pattern": "c*"}, "act", "wrong_pattern", "c*"),
    ],
)
def test_a_bad_answer_is_told_precisely_why(params, answer, code, names):
    verdict = check(letters, answer, WORDS, **params)
    assert (verdict.valid, verdict.points, verdict.reason.code) == (False, 0, code)
    assert names in verdict.reason.message
