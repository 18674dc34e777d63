from itertools import islice, product

import pytest

from solvers import boggle, letters, numbers
from solvers.budget import UNLIMITED, Budget
from solvers.play.round import Round, Seat
from tests.asking import lexicon, parse
from tests.budgets import Rationed

ENDLESS = "a" * 25 + "b"  # On a board of As, every path has to be tried.
WORDS = lexicon(f"aaaa cat cats act scat cast {ENDLESS}")


def round_of(kind, *lists, **params):
    seats = tuple(Seat(str(seat), tuple(answers.split())) for seat, answers in enumerate(lists))
    return Round(kind.KIND, parse(kind, WORDS, **params), WORDS, seats)


def codes(result):
    return [verdict.code for verdict in result.verdicts]


def test_in_letters_the_best_word_scores_and_a_shared_one_stands():
    assert [r.score for r in round_of(letters, "cats cat", "cats", letters="tacs").standing(UNLIMITED)] == [4, 4]


def test_in_boggle_every_word_scores_once_and_a_shared_one_cancels():
    one, other = round_of(boggle, "cat CAT act cats zz cats", "cats scat", board="ca/ts").standing(UNLIMITED)
    assert (one.score, codes(one)) == (2, [None, "repeated", None, "cancelled", "too_short", "repeated"])
    assert (other.score, codes(other)) == (1, ["cancelled", None])


def test_an_answer_that_is_too_long_is_refused_alone():
    (result,) = round_of(numbers, f"{'1+' * 300} 1+2", tiles="1 2", target=3).standing(UNLIMITED)
    assert (result.score, codes(result)) == (10, ["too_long", None])


def test_no_number_of_tries_pushes_an_answer_out():
    misses = " ".join(islice(map("".join, product("bdefghijk", repeat=4)), 4_000))
    (result,) = round_of(boggle, f"cat {misses} act", board="ca/ts").standing(UNLIMITED)
    assert (result.score, len(result.verdicts), result.unjudged) == (2, 4_002, 0)


def test_out_of_time_the_latest_answer_is_judged_and_the_rest_are_counted():
    (result,) = round_of(boggle, "cat act cats", board="ca/ts").standing(Budget.of(0))
    assert (result.score, result.unjudged, codes(result)) == (1, 2, ["out_of_time", "out_of_time", None])


@pytest.mark.parametrize("answers", [f"{ENDLESS} aaaa", f"aaaa {ENDLESS}"])
def test_a_costly_answer_does_not_starve_the_others(answers):
    (result,) = round_of(boggle, answers, board="a" * 36).standing(Rationed(20))
    assert (result.score, result.unjudged) == (1, 1)


def test_lists_that_there_was_no_time_for_say_so():
    params = {"board": "ca/ts", "lists": "Red: cat act"}
    assert [boggle.score_round(params, WORDS, time).complete for time in (UNLIMITED, Budget.of(0))] == [True, False]
