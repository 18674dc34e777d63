"""A room's pages, as a browser with no script sees them, and as a script polls them."""

import re

import pytest
from django.test import Client
from django.utils import timezone

from puzzlesite.play import models
from puzzlesite.play.rooms.opening import in_order
from solvers.catalog import SHOW
from tests.play.rooms.conftest import Page, Room
from tests.sites import FRAGMENT


def joined(room, name="Green"):
    (page := Page(f"/r/{room.code}/")).send("join", name=name)
    return page


def test_a_host_and_a_player_need_no_script(client):
    screen = Page(client.post("/r/new/", {"letters": 1, "level": "", "seconds": 0}).url, client)
    assert "needs at least one player" in screen.send("next")
    player = Page(screen.path.removesuffix("screen/"))
    assert "You're in!" in player.send("join", name="<b>Red</b>")
    assert "Declared: 0 of 1" in screen.send("next")
    player.load()
    assert "You score 5" in player.send("answer", answer="nomad")
    screen.load()
    assert "<bdi>&lt;b&gt;Red&lt;/b&gt;</bdi> wins" in screen.send("next")


def test_a_duel_starts_at_once_and_admits_nobody(client):
    page = Page(client.post("/r/computer/", {"rounds": "short", "computer": "hard"}).url, client)
    assert "Round 1 of 5" in page.text
    assert "Your pick" in page.text
    assert "closed this room" in Page(page.path).text
    assert 'value="hard" checked' in client.get("/play/").text


def test_a_player_returns_to_their_seat_and_answer_which_is_not_yet_judged(room):
    page = joined(room)
    room.move("host", "next")
    page.load()
    pages = [page.send("answer", answer=word).replace(word.upper(), "WORD") for word in ("nomad", "damon")]
    verdicts = [re.search(r'<div id="verdict".*?</div>', text, re.DOTALL)[0] for text in pages]
    assert verdicts[0] == verdicts[1]
    assert "You declared DAMON" in Page(page.path, page.client).text
    assert "damon" not in (Page(f"{page.path}screen/", page.client).text + joined(room, "Pink").text).lower()


def test_an_unchanged_room_costs_one_read_and_an_empty_reply(room, django_assert_num_queries):
    page = joined(room)
    with django_assert_num_queries(1):
        reply = page.poll()
    assert (reply.status_code, reply.content, "no-store" in reply["Cache-Control"]) == (204, b"", True)


def test_a_poll_hears_of_a_newcomer_a_new_scene_the_clock_and_its_own_removal(room, wait):
    page = joined(room)
    room.join("Pink")
    assert "Pink" in page.poll().text
    assert page.poll(brief="").status_code == 204
    for change in lambda: room.move("host", "next"), lambda: wait(33), lambda: room.move("host", "remove", "Green"):
        change()
        assert page.poll().status_code == 205
        page.load()
        assert page.poll().status_code == 204
    assert "You are no longer in this room." in page.text


def test_a_phone_that_asks_for_little_still_hears_the_last_call(room):
    page = joined(room)
    room.move("host", "next")
    page.load()
    room.move("host", "call")
    assert 'data-left="5.00"' in page.poll(brief="").text


def test_a_move_from_a_page_that_was_left_behind_does_nothing(client):
    host = Page(client.post("/r/new/", {"letters": 3, "level": "", "name": "Red"}).url, client)
    host.send("next")
    stale = Page(host.path, client)
    host.send("done")
    host.send("next")
    assert "Round 2 of 3" in stale.send("answer", answer="pardon")
    assert "You declared" not in stale.text


def test_a_pick_that_is_sent_again_is_made_once(client):
    host = Page(client.post("/r/new/", {"letters": 1, "name": "Red"}).url, client)
    host.send("next")
    assert ['data-picks="1"' in host.send("pick", answer="v", picks=0) for _ in range(2)] == [True, True]


def test_a_word_that_is_sent_again_is_told_for_what_it_is(client):
    host = Page(client.post("/r/new/", {"boggle": 1, "name": "Red"}).url, client)
    host.send("next")
    words = ["quit", "zzz", "quit", "zzz"]
    replies = [
        client.post(host.path, host.marks | {"move": "answer", "answer": word}, headers=FRAGMENT) for word in words
    ]
    said = [re.search(r'class="ruling (\w+)', reply.text)[1] + "!" * ("already" in reply.text) for reply in replies]
    assert said == ["good", "bad", "good!", "bad"]


def test_joining_twice_takes_one_seat(room):
    joined(room).send("join", name="Green")
    assert [*room.scores] == ["Red", "Blue", "Green"]


@pytest.mark.parametrize(
    "typed", ["{}", " {} ", "{0[0]}{0[1]}{0[2]}-{0[3]}{0[4]}{0[5]}", "https://tiles.example/r/{}/"]
)
def test_a_code_is_read_however_it_is_typed(client, room, typed):
    assert client.get("/r/", {"code": typed.format(room.code.lower())}).url == f"/r/{room.code}/"


def test_each_closed_door_says_why(client, room):
    def at_the_door(code):
        reply = Client().get(f"/r/{code}/", follow=True)
        return reply.status_code, re.search(r'role="alert">([^<.]*)', reply.text)[1]

    assert "is taken in this room" in Page(f"/r/{room.code}/").send("join", name="red")
    assert at_the_door("BBBBBB") == at_the_door("nonsense") == (404, "No room has that code")
    assert at_the_door(Room(client, map(str, range(100, 160))).code) == (200, "This room is full")
    room.move("host", "close")
    assert at_the_door(room.code) == (200, "The host has closed this room to newcomers")
    models.Room.objects.update(expires=timezone.now())
    assert at_the_door(room.code) == (410, "That room has expired")


def test_the_form_keeps_what_was_chosen_when_it_is_refused(client):
    reply = client.post("/r/new/", {"letters": 0, "name": "Red", "seconds": 45})
    assert reply.status_code == 400
    assert all(part in reply.text for part in ("from 1 to 30 rounds", 'value="Red"', 'value="45" selected'))


def test_rounds_are_mixed_with_a_conundrum_last():
    assert in_order({"conundrum": 1, "letters": 2, "boggle": 1}) == ("letters", "boggle", "letters", "conundrum")
    assert in_order({"letters": 10, "numbers": 4, "conundrum": 1}) == SHOW


def test_the_qr_code_is_of_the_rooms_link(client, room):
    assert client.get(f"/r/{room.code}/qr.svg").text != client.get("/r/BBBBBB/qr.svg").text
    assert f"/r/{room.code}/qr.svg" in Page(f"/r/{room.code}/screen/").text
