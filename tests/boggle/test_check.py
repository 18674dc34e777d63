import pytest

from solvers import boggle
from solvers.boggle import score_round
from solvers.budget import UNLIMITED
from tests.asking import check, lexicon

WORDS = lexicon("at cat cats act tact taco cast quiet zoo scat")


@pytest.mark.parametrize(
    ("params", "answer", "points"),
    [
        ({"board": "qite"}, "quiet", 2),
        ({"board": "ca/?s"}, "cats", 1),
    ],
)
def test_a_good_answer_scores(params, answer, points):
    verdict = check(boggle, answer, WORDS, **params)
    assert (verdict.reason, verdict.valid, verdict.points) == (None, True, points)


@pytest.mark.parametrize(
    ("params", "answer", "code", "names"),
    [
        ({"board": "cat/s.."}, "at", "too_short", "3 letters"),
        ({"board": "cat/s.."}, "tac", "not_in_dictionary", "tac"),
        ({"board": "cat/s.."}, "taco", "not_on_board", "“o”"),
        ({"board": "cat/s.."}, "cats", "not_touching", "“s” touches the end of “cat”"),
        ({"board": "ca/ts"}, "tact", "tile_reused", "twice"),
    ],
)
def test_a_bad_answer_is_told_precisely_why(params, answer, code, names):
    verdict = check(boggle, answer, WORDS, **params)
    assert (verdict.valid, verdict.points, verdict.reason.code) == (False, 0, code)
    assert names in verdict.reason.message


def test_at_the_table_a_word_that_two_players_found_cancels():
    lists = "Red: cat, CATS cat zoo\nBlue:\ncats act\nscat\n\ncast"
    players = score_round({"board": "ca/ts", "lists": lists}, WORDS, UNLIMITED).players
    assert [(player.name, player.score) for player in players] == [("Blue", 2), ("Red", 1), ("Player 3", 1)]
    assert [word.reason and word.reason.code for word in players[1].words] == [None, "cancelled", "not_on_board"]


@pytest.mark.parametrize(
    ("lists", "names"),
    [
        ("Red - cat, cats\nBlue - act", ["Red", "Blue"]),
        ("Red – cat cats\nBlue — act", ["Red", "Blue"]),
        ("Red: cat cats Blue: act", ["Red", "Blue"]),
        ("Red: cat, cats; Blue: act", ["Red", "Blue"]),
        ("Red - cat, cats. Blue - act", ["Red", "Blue"]),
        ("RED: CAT CATS | BLUE: ACT", ["RED", "BLUE"]),
        ("Red - cat - cats\nBlue: act", ["Red", "Blue"]),
        ("- Red:\n- cat\n- cats\n- Blue:\n- act", ["Red", "Blue"]),
        ("Red:\ncat - cats\nBlue (10:30): act", ["Red", "Blue (10:30)"]),
        ("Red\ncat\ncats\n\nAunt May\nact", ["Red", "Aunt May"]),
        ("Anne-Marie: cat cats Aunt May: act", ["Anne-Marie", "Aunt May"]),
        ("Player 1: Cat Cats Player 2: Act", ["Player 1", "Player 2"]),
    ],
)
def test_lists_read_the_same_however_the_players_are_set_out(lists, names):
    players = score_round({"board": "ca/ts", "lists": lists}, WORDS, UNLIMITED).players
    assert [player.name for player in players] == names
    assert [[verdict.answer for verdict in player.words] for player in players] == [["cat", "cats"], ["act"]]


def test_a_valid_word_comes_with_its_path():
    assert [check(boggle, word, WORDS, board="ca/ts").path for word in ("act", "zoo")] == [((0, 1), (0, 0), (1, 0)), ()]
