import re

import pytest

from puzzlesite.puzzles.models import SavedPuzzle

pytestmark = pytest.mark.usefixtures("small")


@pytest.mark.parametrize(
    ("kind", "params", "spoiler"),
    [
        ("letters", {"letters": "education"}, "education"),
        ("letters", {"letters": "educat?on"}, "educat?on"),
        ("conundrum", {"letters": "education"}, "education"),
        ("anagrams", {"phrase": "dormitory"}, "dirty"),
        ("boggle", {"board": "qu i / t e"}, "quite"),
        ("boggle", {"board": "zo/ex", "hidden": "Zoë"}, "zoe"),
        ("dominoes", {"tiles": "1-2 2-3 3-4 4-5 5-1"}, "1-2 2-3 3-4"),
        ("numbers", {"tiles": "100 6 2", "target": "602"}, "600"),
    ],
)
def test_a_link_gives_nothing_away(client, save, kind, params, spoiler):
    code = save(kind, **params)
    page = re.sub(rf'{code}|csrfmiddlewaretoken" value="\w+', "", client.get(f"/p/{code}/").text).lower()
    pieces = re.findall(r'class="piece" value="([^"]+)"', page)
    along = [] if kind == "boggle" else ["".join(pieces), " ".join(pieces)]
    assert pieces
    assert not any(spoiler in text for text in [page, *along, client.get(f"/api/v1/puzzles/{code}").text])


def test_a_link_is_refereed_by_its_own_edition(client, save, publish):
    code = save("letters", letters="tacs")
    publish("small", "scat", visible=False)
    rulings = [client.get(f"/api/v1/puzzles/{code}/check?answer={word}&letters=x").json() for word in ("cats", "scat")]
    assert [(ruling["valid"], ruling["points"]) for ruling in rulings] == [(True, 4), (False, 0)]
    assert "Score: 4" in client.post(f"/p/{code}/", {"answer": "cats"}).text


def test_hints_give_away_a_little_at_a_time(client, save):
    code = save("conundrum", letters="noitacude")
    hints = [client.get(f"/api/v1/puzzles/{code}/hint?step={step}").json()["hint"] for step in (1, 2, 3, 99)]
    assert hints == ["Look for a word of 9 letters.", *(f"It starts with {s}." for s in ("E", "ED", "EDUCATI"))]


def test_every_word_on_a_board_scores_once_and_the_end_tells_what_was_missed(client, save):
    code = save("boggle", board="qite")
    page = client.post(f"/p/{code}/", {"tried": "quit\nzzz\nquiet\n", "answer": "QUIT"}).text
    assert "You have that one already" in page
    assert "Score: 3" in page
    page = client.post(f"/p/{code}/", {"tried": "quit\nquiet", "hints": "1", "move": "finish"}).text
    assert "You scored 3 of a possible 6" in page
    assert "<b>You missed:</b> quite, tie" in page
    assert f'data-copy="Tilewright Boggle: 3 of 6 points with 1 hint. Your turn: http://testserver/p/{code}/"' in page


def test_a_hidden_name_scores_though_the_dictionary_lacks_it(client, save):
    code = save("boggle", board="ca/tj", hidden="Jac cat")
    assert "You scored 1 of a possible 3" in client.post(f"/p/{code}/", {"answer": "JAC", "move": "finish"}).text


def test_a_phrase_does_not_count_towards_its_own_best_score(client, save):
    page = client.post(f"/p/{save('anagrams', phrase='dormitory')}/", {"answer": "dormitory", "move": "finish"}).text
    assert "You scored 0 of a possible 1" in page


def test_a_hand_with_no_loop_is_played_as_a_train(client, save):
    page = client.post(f"/p/{save('dominoes', tiles='1-2 2-3 5-5')}/", {"answer": "1-2 2-3", "move": "finish"}).text
    assert "You scored 2 of a possible 2" in page


def test_a_links_check_agrees_with_its_page_and_its_hint(client, save):
    api = f"/api/v1/puzzles/{save('dominoes', tiles='1-2 2-3 5-5')}"
    verdict = client.get(f"{api}/check?answer=1-2+2-3").json()
    assert (verdict["valid"], verdict["points"]) == (True, 2)
    assert client.get(f"{api}/hint").json()["hint"] == "You can lay 2 tiles."


def test_a_train_shared_for_the_most_pips_is_played_for_them(client, save):
    hand = {"tiles": "12-1 1-2 2-3 12-11 11-10", "mode": "train", "start": "12", "maximize": "pips"}
    code = save("dominoes", **hand)
    page = client.post(f"/p/{code}/", {"answer": "12-1 1-2 2-3", "move": "finish"}).text
    assert all(text in page for text in ["the most pips", "You scored 21 of a possible 44", "</b> 12-11 11-10<"])
    assert all(text in client.get(f"/p/{code}/solution/").text for text in ["the most pips", ">12-11 11-10<"])
    assert client.get(f"/api/v1/puzzles/{code}/hint").json()["hint"] == "You can lay 44 pips."
    assert client.get(f"/api/v1/puzzles/{code}/check?answer=12-11+11-10").json()["points"] == 44
    assert client.get("/api/v1/dominoes/check", hand | {"answer": "12-11 11-10"}).json()["points"] == 2


def test_early_tries_are_never_forgotten(client, save):
    page = client.post(
        f"/p/{save('boggle', board='qite')}/", {"tried": "quit\n" + "zzz\n" * 3_500, "answer": "tie"}
    ).text
    assert ("Score: 2" in page, page.count("zzz\n")) == (True, 3_500)


def test_answers_that_there_was_no_time_for_are_told_of(client, save, settings):
    settings.SEARCH_SECONDS = 0
    page = client.post(f"/p/{save('boggle', board='qite')}/", {"tried": "quit\nquiet", "answer": "tie"}).text
    assert all(text in page for text in ["tie scores 1 point", "no time to judge 2 of your answers"])


def test_a_new_game_is_dealt_and_saved_in_one_step(client):
    assert client.post("/numbers/play/").url == SavedPuzzle.objects.get(kind="numbers").get_absolute_url()
