import pytest

from solvers import numbers
from solvers.fields import InputError
from tests.asking import check

SIX = {"tiles": "25 100 9 6 2 5", "target": 602}


@pytest.mark.parametrize(
    ("params", "answer", "points"),
    [
        (SIX, "100*6+2", 10),
        (SIX, "100 x 6 + 2 = 602", 10),
        (SIX, "602 = 100×6+2", 10),
        (SIX, "100x6=600, 600+2=602", 10),
        (SIX, "100x6=600\n600+2", 10),
        (SIX, "100x6=600+2=602", 10),
        (SIX, "100(9−5+2)", 7),
        (SIX, "100*6+9", 5),
        (SIX, "(" * 240 + "100" + ")" * 240, 0),
    ],
)
def test_a_good_answer_scores(params, answer, points):
    verdict = check(numbers, answer, **params)
    assert (verdict.reason, verdict.valid, verdict.points) == (None, True, points)


@pytest.mark.parametrize(
    ("params", "answer", "code", "names"),
    [
        (SIX, "100*6+6", "tile_reused", "6 is used"),
        (SIX, "100*6=600, 600+600", "tile_reused", "600 is used"),
        (SIX, "602", "not_a_tile", "602"),
        (SIX, "9/2*100", "fraction", "9 ÷ 2"),
        (SIX, "2-5+100", "not_positive", "2 − 5"),
        (SIX, "100*6=600, 600+5=602", "miscalculated", "“600+5=602” is miscalculated: it makes 605"),
        (SIX, "__import__('os')", "syntax", "“_”"),
        (SIX, "100**2", "syntax", "a number is missing"),
        (SIX, "100 6", "syntax", "a sign is missing"),
        (SIX, "(100*6", "syntax", "left open"),
        (SIX, "100)*(6", "syntax", "never opened"),
    ],
)
def test_a_bad_answer_is_told_precisely_why(params, answer, code, names):
    verdict = check(numbers, answer, **params)
    assert (verdict.valid, verdict.points, verdict.reason.code) == (False, 0, code)
    assert names in verdict.reason.message


def test_working_over_500_characters_is_refused():
    with pytest.raises(InputError, match="most is 500"):
        check(numbers, "1+" * 251, **SIX)


FAMOUS = {"tiles": "25 50 75 100 3 6", "target": 952}
STEPS = ["100 + 6 = 106", "106 x 3 = 318", "318 x 75 = 23,850", "23,850 - 50 = 23,800", "23,800 / 25 = 952"]


@pytest.mark.parametrize(
    "answer",
    [
        "\n".join(STEPS),
        ", ".join(STEPS),
        ",".join(STEPS).replace(" ", ""),
        "100+6=106x3=318x75=23,850-50=23,800/25=952",
        *("\n".join(f"{bullet} {step}" for step in STEPS) for bullet in "-*•–"),
        *(
            "\n".join(form.format(number) + step for number, step in enumerate(STEPS, 1))
            for form in ("{}. ", "{}.", "{}) ", "({}) ", "{}: ", "{} - ", "Step {}: ")
        ),
        "\n".join(f"{letter}) {step}" for letter, step in zip("abcde", STEPS, strict=True)),
    ],
)
def test_working_reads_the_same_with_thousands_bullets_or_numbers(answer):
    verdict = check(numbers, answer, **FAMOUS)
    assert (verdict.reason, verdict.value) == (None, 952)


@pytest.mark.parametrize(
    ("answer", "value"),
    [("100x6=600,600+3=603", 603), ("100x6,600+3", 603), ("600=100x6,603=600+3", 603), ("100x50=5,000,3+5,000", 5003)],
)
def test_a_comma_before_three_digits_can_still_end_a_step(answer, value):
    assert check(numbers, answer, **FAMOUS).value == value


def test_a_slip_in_a_large_number_is_named_whole():
    assert "it makes 7500, not 7501" in check(numbers, "100x75=7,501", **FAMOUS).reason.message


def test_a_summary_says_the_last_value_once():
    summary = check(numbers, "25 × 6 = 150", tiles="25 6", target="177").summary
    assert summary == "25 × 6 makes 150, 27 away, for 0 points."
