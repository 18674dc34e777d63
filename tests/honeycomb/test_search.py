from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers import honeycomb
from solvers.fields import InputError, Unfinished
from solvers.lexicon import Lexicon
from tests.asking import check, lexicon, parse, solve, spellings, word_lists


def plain(letters, words):
    found = [word for word in words if len(word) >= 4 and letters[0] in word and set(word) <= set(letters)]
    found.sort(key=lambda word: (len(set(word)) < 7, -len(word), word))
    return {word: 1 if len(word) == 4 else len(word) + 7 * (len(set(word)) == 7) for word in found}


@given(st.permutations("abcdefgh"), word_lists(["ab", "cd", "ef", *"aceggh"], 400, 7))
def test_the_search_and_the_referee_agree_with_a_plain_solver(order, words):
    letters, dictionary = "".join(order[:7]), Lexicon.from_words(words)
    scores, solution = plain(letters, words), solve(honeycomb, dictionary, letters=letters)
    assert [(found.word, found.points) for found in solution.words] == list(scores.items())
    assert (honeycomb.find_words(letters, dictionary), solution.score) == (list(scores), sum(scores.values()))
    assert {(each.letter, each.length): each.total for each in solution.counts} == Counter(
        (word[0], len(word)) for word in scores
    )
    for word in words[::20]:
        assert check(honeycomb, word, dictionary, letters=letters).points == scores.get(word, 0)


@pytest.mark.parametrize(
    ("letters", "total", "score", "pangrams"),
    [
        ("gailnrt", 215, 1_355, "lariating rattling ringtail trailing"),
        ("haceily", 74, 341, "heliacally helically"),
        ("xaeiouy", 3, 7, ""),
    ],
)
def test_a_honeycomb_has_its_known_count_score_and_pangrams(enable, letters, total, score, pangrams):
    solution = solve(honeycomb, enable, letters=letters)
    assert (solution.total, solution.score) == (total, score)
    assert [found.word for found in solution.words if found.pangram] == pangrams.split()


def test_hints_come_from_a_to_z():
    solution = solve(honeycomb, lexicon("trailing again grin"), letters="gailnrt", view="hints")
    assert spellings(solution) == ["again", "grin", "trailing"]


@pytest.mark.parametrize("typed", ["G AILNRT", "g, a, i, l, n, r, t", "g/ailnrt", "g-ailnrt"])
def test_ways_of_typing_read_the_same(typed):
    assert parse(honeycomb, letters=typed).letters == "gailnrt"


@pytest.mark.parametrize(
    ("typed", "cause", "is_half_typed"),
    [
        ("gailnra", "A is there twice", False),
        ("gailnrts", "8 letters, and a honeycomb has seven", False),
        ("gailn", "Type 2 more letters", True),
        ("gailnr?", "is not a letter", False),
    ],
)
def test_bad_input_names_its_cause(typed, cause, is_half_typed):
    with pytest.raises(InputError, match=cause) as refusal:
        parse(honeycomb, letters=typed)
    assert isinstance(refusal.value, Unfinished) == is_half_typed


@pytest.mark.parametrize(
    ("answer", "code"),
    [("gag", "too_short"), ("trail", "missing_centre"), ("grins", "missing_letter"), ("gran", "not_in_dictionary")],
)
def test_the_referee_names_each_fault(answer, code):
    assert check(honeycomb, answer, lexicon("gag trail grins"), letters="gailnrt").code == code


def test_leaving_out_uncommon_words_keeps_the_others_in_order(british):
    every, common = (solve(honeycomb, british, letters="gailnrt", common=flag) for flag in (False, True))
    assert common.words == tuple(word for word in every.words if word.common)
    assert common.score == sum(word.points for word in common.words) < every.score


def test_the_commonest_pangram_leads(british):
    assert honeycomb.find_words("gailnrt", british)[0] == "trailing"
