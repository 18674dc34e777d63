import re

import pytest

from puzzlesite.puzzles.models import SavedPuzzle

pytestmark = pytest.mark.usefixtures("small")


def dealt(response):
    return SavedPuzzle.objects.get(code=response.url.split("/")[2])


def tiles_in(response):
    return len(dealt(response).params["tiles"].split())


def test_the_list_remembers_a_games_level_and_options(client):
    assert tiles_in(client.post("/dominoes/play/")) == 10
    assert tiles_in(client.post("/dominoes/play/", {"chosen": "1", "level": "expert", "mode": "line"})) == 16
    form = re.search(r'(?s)action="/dominoes/play/".*?</form>', client.get("/play/").text)[0]
    assert re.findall(r'value="(\w+)" (?:checked|selected)', form) == ["expert", "line"]
    again = client.post("/dominoes/play/")
    assert (tiles_in(again), dealt(again).params["mode"]) == (16, "line")


def test_a_name_is_hidden_only_once(client):
    assert dealt(client.post("/boggle/play/", {"chosen": "1", "hide": "Zoë"})).params["hidden"] == "zoe"
    assert "hidden" not in dealt(client.post("/boggle/play/")).params


def test_a_bad_option_is_told_beside_it_and_not_remembered(client):
    response = client.post("/numbers/play/", {"chosen": "1", "large": "9"})
    assert response.status_code == 400
    assert re.search('id="numbers-large-message"[^>]*>Large numbers must be|role="alert">Large numbers', response.text)
    assert "game-numbers" not in client.cookies


def test_play_keeps_a_solver_pages_rules_size_and_dictionary(client, publish):
    publish("other", "tees seat teas east eats test nest sent tent note tone into")
    page = {"board": "abcde/fghij/klmno", "min_length": "4", "scoring": "super", "hidden": "abc", "dictionary": "other"}
    saved = dealt(client.post("/boggle/play/", page))
    board = saved.as_played.board
    assert (board.height, board.width, saved.edition.dictionary.slug) == (3, 5, "other")
    assert {name: text for name, text in saved.params.items() if name != "board"} == {
        "min_length": "4",
        "scoring": "super",
    }
    assert saved.review().goal


def test_everyone_who_asks_for_a_rematch_gets_the_same_new_game(client, save):
    code = save("dominoes", tiles="1-2 2-3", mode="train", maximize="pips")
    first, second = (dealt(client.post(f"/p/{code}/rematch/")) for _ in range(2))
    assert first == second
    assert (first.code != code, first.params["mode"], first.params["maximize"]) == (True, "train", "pips")
    assert client.post(f"/p/{save('finder', pattern='c?t')}/rematch/").status_code == 404


def test_a_rematch_is_dealt_as_its_game_was_whoever_asks(client):
    game = client.post("/dominoes/play/", {"chosen": "1", "set": "9", "count": "25"})
    client.cookies["game-dominoes"] = "level=easy"
    for _ in range(2):
        game = client.post(f"{game.url}rematch/")
        assert tiles_in(game) == 25


@pytest.mark.parametrize(("typed", "most"), [("", 2), ("2", 2), ("3", 3)])
def test_a_rule_is_kept_though_it_is_the_solvers_default(client, typed, most):
    game = client.post("/anagrams/play/", {"chosen": "1", "level": "hard", "max_words": typed})
    assert dealt(game).as_played.max_words == most


def test_only_a_dictionary_that_was_chosen_is_remembered(client, publish):
    publish("club", "cat cats act")

    def remembered(slug):
        cookie = client.post("/letters/play/", {"chosen": "1", "dictionary": slug}).cookies.get("dictionary")
        return cookie and cookie.value

    assert [remembered(slug) for slug in ("small", "club", "small")] == [None, "club", "small"]
