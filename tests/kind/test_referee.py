import pytest

from solvers import anagrams, boggle, conundrum, dominoes, letters, numbers
from solvers.boggle import score_round
from solvers.budget import UNLIMITED
from solvers.fields import InputError
from tests.asking import check, lexicon

WORDS = lexicon("at cat cats act tact taco cast quiet dirty room moor dormitory education zoo try rid moo scat")
SIX = {"tiles": "25 100 9 6 2 5", "target": 602}
HAND = {"tiles": "2-4 2-5 3-4 3-5"}


@pytest.mark.parametrize(
    ("kind", "params", "answer", "points"),
    [
        (letters, {"letters": "tacs"}, " CATS ", 4),
        (letters, {"letters": "noitacude"}, "education", 18),
        (letters, {"letters": "ta?"}, "c a t", 3),
        (conundrum, {"letters": "noitacude"}, "education", 10),
        (anagrams, {"phrase": "dormitory"}, "Room, dirty!", 1),
        (boggle, {"board": "qite"}, "quiet", 2),
        (boggle, {"board": "ca/?s"}, "cats", 1),
        (dominoes, HAND, "2-4 4-3 3-5 5-2", 4),
        (dominoes, HAND | {"mode": "train", "start": 4}, "4-2 2-5", 2),
        (numbers, SIX, "100*6+2", 10),
        (numbers, SIX, "100 x 6 + 2 = 602", 10),
        (numbers, SIX, "602 = 100×6+2", 10),
        (numbers, SIX, "100x6=600, 600+2=602", 10),
        (numbers, SIX, "100x6=600\n600+2", 10),
        (numbers, SIX, "100x6=600+2=602", 10),
        (numbers, SIX, "100(9−5+2)", 7),
        (numbers, SIX, "100*6+9", 5),
        (numbers, SIX, "(" * 240 + "100" + ")" * 240, 0),
    ],
)
def test_a_good_answer_scores(kind, params, answer, points):
    verdict = check(kind, answer, WORDS, **params)
    assert (verdict.reason, verdict.valid, verdict.points) == (None, True, points)


@pytest.mark.parametrize(
    ("kind", "params", "answer", "code", "names"),
    [
        (letters, {"letters": "tacs"}, "taco", "missing_letter", "the letter O"),
        (letters, {"letters": "tacs"}, "tact", "missing_letter", "another T"),
        (letters, {"letters": "tacs"}, "tas", "not_in_dictionary", "tas"),
        (letters, {"letters": "tacs"}, "c4t", "not_in_dictionary", "c4t"),
        (letters, {"letters": "tacs"}, "at", "too_short", "3 letters"),
        (letters, {"letters": "tacs", "pattern": "c*"}, "act", "wrong_pattern", "c*"),
        (conundrum, {"letters": "tacs"}, "cat", "unused_letters", "leaves S"),
        (conundrum, {"letters": "tacs"}, "stac", "not_in_dictionary", "stac"),
        (anagrams, {"phrase": "dirty room"}, "room dirty", "same_as_phrase", "itself"),
        (anagrams, {"phrase": "dormitory", "max_words": 2}, "try rid moo", "too_many_words", "3 words"),
        (anagrams, {"phrase": "dormitory"}, "dirty", "unused_letters", "O"),
        (anagrams, {"phrase": "dormitory"}, "dirty romo", "not_in_dictionary", "romo"),
        (anagrams, {"phrase": "dormitory", "exclude": "moor"}, "dirty moor", "excluded_word", "moor"),
        (anagrams, {"phrase": "dormitory", "include": "moor"}, "dirty room", "missing_word", "moor"),
        (boggle, {"board": "cat/s.."}, "at", "too_short", "3 letters"),
        (boggle, {"board": "cat/s.."}, "tac", "not_in_dictionary", "tac"),
        (boggle, {"board": "cat/s.."}, "taco", "not_on_board", "“o”"),
        (boggle, {"board": "cat/s.."}, "cats", "not_touching", "“s” touches the end of “cat”"),
        (boggle, {"board": "ca/ts"}, "tact", "tile_reused", "twice"),
        (dominoes, HAND, "2-4 4-4", "not_in_hand", "4-4"),
        (dominoes, HAND, "2-4 4-2", "tile_reused", "4-2"),
        (dominoes, HAND, "2-4 4-3 5-3 5-2", "bad_join", "Join 2 fails: 5-3 cannot follow 4-3. Turn it"),
        (dominoes, HAND | {"start": 3}, "2-4", "wrong_start", "start on 3"),
        (dominoes, HAND, "2-4 4-3", "tiles_left", "2 tiles"),
        (dominoes, {"tiles": "1-2 2-3"}, "1-2 2-3", "not_closed", "ends on 3"),
        (dominoes, HAND, "two four", "syntax", "two"),
        (numbers, SIX, "100*6+6", "tile_reused", "6 is used"),
        (numbers, SIX, "100*6=600, 600+600", "tile_reused", "600 is used"),
        (numbers, SIX, "602", "not_a_tile", "602"),
        (numbers, SIX, "9/2*100", "fraction", "9 ÷ 2"),
        (numbers, SIX, "2-5+100", "not_positive", "2 − 5"),
        (numbers, SIX, "100*6=600, 600+5=602", "miscalculated", "“600+5=602” is miscalculated: it makes 605"),
        (numbers, SIX, "__import__('os')", "syntax", "“_”"),
        (numbers, SIX, "100**2", "syntax", "a number is missing"),
        (numbers, SIX, "100 6", "syntax", "a sign is missing"),
        (numbers, SIX, "(100*6", "syntax", "left open"),
        (numbers, SIX, "100)*(6", "syntax", "never opened"),
    ],
)
def test_a_bad_answer_is_told_precisely_why(kind, params, answer, code, names):
    verdict = check(kind, answer, WORDS, **params)
    assert (verdict.valid, verdict.points, verdict.reason.code) == (False, 0, code)
    assert names in verdict.reason.message


def test_working_over_500_characters_is_refused():
    with pytest.raises(InputError, match="most is 500"):
        check(numbers, "1+" * 251, **SIX)


def test_at_the_table_a_word_that_two_players_found_cancels():
    lists = "Red: cat, CATS cat zoo\nBlue:\ncats act\nscat\n\ncast"
    players = score_round({"board": "ca/ts", "lists": lists}, WORDS, UNLIMITED).players
    assert [(player.name, player.score) for player in players] == [("Blue", 2), ("Red", 1), ("Player 3", 1)]
    assert [word.reason and word.reason.code for word in players[1].words] == [None, "cancelled", "not_on_board"]
