"""A link is a puzzle, and a game is one occasion of it. Strangers never share a table for having the same tiles."""

import pytest
from django.apps import apps
from django.test import Client

from puzzlesite.play.models import Daily, Rematch
from puzzlesite.play.upgrading import part_games_from_their_text
from puzzlesite.puzzles.models import SavedPuzzle


@pytest.fixture(autouse=True)
def one_anagram(publish):
    """A dictionary that can deal only one game of anagrams."""
    publish("small", "dormant mordant", is_default=True)


def code_in(response):
    return response.url.split("/")[2]


def daily(client, date="2024-02-29"):
    puzzles = client.get("/api/v1/daily", {"date": date}).json()["puzzles"]
    return next(each["code"] for each in puzzles if each["kind"] == "anagrams")


def join(client, code, name):
    return client.post(f"/api/v1/puzzles/{code}/results", {"name": name, "answers": []}, "application/json").json()


def names(client, code):
    return [row["name"] for row in client.get(f"/api/v1/puzzles/{code}/results").json()["results"]]


def test_every_deal_has_a_link_and_a_table_of_its_own(client):
    codes = []
    for _ in range(4):
        codes.append(code := code_in(client.post("/anagrams/play/")))
        assert names(client, code) == []
        join(client, code, "Red")
    assert len({*codes, *(code_in(client.post(f"/p/{code}/rematch/")) for code in codes)}) == 8


def test_saving_a_games_tiles_makes_another_link_which_is_found_again(client):
    for code in code_in(client.post("/anagrams/play/")), daily(client):
        puzzle = client.get(f"/api/v1/puzzles/{code}").json()
        first, again = (client.post("/api/v1/puzzles", puzzle, "application/json").json()["code"] for _ in range(2))
        assert code != first == again


def test_a_link_keeps_its_names_when_a_daily_has_its_tiles(client, save):
    links = [save("anagrams", phrase=phrase, max_words="2") for phrase in ("dormant", "mordant")]
    for code in links:
        join(client, code, "Red")
    days = [daily(client, f"2024-02-0{day}") for day in (1, 2, 3)]
    assert (len({*links, *days}), [names(client, code) for code in links]) == (5, [["Red"]] * 2)


def test_each_player_of_a_daily_goes_on_to_a_game_of_their_own(client):
    code = daily(client)
    assert code_in(client.post(f"/p/{code}/rematch/")) != code_in(Client().post(f"/p/{code}/rematch/"))
    assert "Play another" in client.post(f"/p/{code}/", {"finished": "1"}).text


def test_games_of_an_earlier_format_are_parted_from_their_text(client, save):
    """That format kept every link as a saved one."""
    phrases = "dormant", "mordant", "dram not", "ant dorm", "rod mant"
    codes = [save("anagrams", phrase=phrase) for phrase in phrases]
    saved, dealt, sequel, day, both = map(SavedPuzzle.find, codes)
    token = join(client, both.code, "Red")["token"]
    join(client, both.code, "Blue")
    Rematch.objects.create(puzzle=saved, options={}, sequel=sequel)
    Rematch.objects.create(puzzle=dealt, options={})
    for number, puzzle in enumerate([day, both], 1):
        Daily.objects.create(date=f"2024-01-0{number}", kind="anagrams", puzzle=puzzle)

    part_games_from_their_text(apps)

    assert [SavedPuzzle.find(code).origin for code in codes] == ["saved", "dealt", "dealt", "daily", "saved"]
    assert [save("anagrams", phrase=phrase) in codes for phrase in phrases] == [True, False, False, False, False]
    assert "Blue" in client.post(f"/p/{both.code}/", {"finished": "1", "token": token}).text
    assert "Blue" not in client.post(f"/p/{both.code}/", {"finished": "1"}).text
