from datetime import timedelta

import pytest
from django.core.cache import cache
from django.db import connection
from django.utils import timezone

from puzzlesite.play import models
from puzzlesite.play.rooms import moves, store
from solvers.play.match_round import MatchRound
from tests.play.rooms.conftest import Room


def refusal(response):
    return response.status_code, response.json()["error"]["message"]


def test_a_match_runs_from_the_lobby_to_a_rematch(room):
    assert room.state.items() >= {"phase": "lobby", "round": 0, "kind": None, "answers": []}.items()
    state = room.move("host", "next").json()
    assert (state["round"], state["params"]) == (1, {"letters": "pmqnrdzoa", "dictionary": "small"})
    assert state["seconds_left"] == 30
    room.move("Red", "answer", "Pardon")
    state = room.move("Blue", "answer", "prad").json()
    assert (state["phase"], state["best"][0]) == ("review", "pardon")
    assert state["answers"] == [
        {"name": "Red", "answer": "pardon", "valid": True, "points": 6},
        {"name": "Blue", "answer": "prad", "valid": False, "points": 0},
    ]
    room.move("host", "next")
    room.move("Blue", "answer", "100 + 75 + 6")
    room.move("Red", "done")
    assert (room.move("host", "next").json()["phase"], room.scores) == ("over", {"Red": 6, "Blue": 10})
    assert (room.move("host", "rematch").json()["phase"], room.scores) == ("lobby", {"Red": 0, "Blue": 0})


def test_with_no_options_it_is_the_show_and_a_host_with_a_name_plays(client):
    opened = client.post("/api/v1/matches", {"name": "Red", "computer": "hard"}, "application/json").json()
    state = client.get(f"/api/v1/matches/{opened['code'].lower()}").json()
    assert (state["rounds"], [each["name"] for each in state["players"]]) == (15, ["Champion (computer)", "Red"])
    assert opened["url"] == f"http://testserver/r/{opened['code']}/"


def test_no_answer_verdict_or_later_round_is_told_early(client):
    room = Room(client, computer="expert")
    replies = [room.move("host", "next"), room.move("Red", "answer", "nomad")]
    replies += [client.get(path.format(room.code)) for path in ("/api/v1/matches/{}", "/r/{}/", "/r/{}/screen/")]
    assert not [word for reply in replies for word in ("nomad", "pardon", "random") if word in reply.text.lower()]
    assert room.state["players"][1] == {"name": "Red", "score": 0, "declared": True}
    assert "181" not in str(room.move("Blue", "done").json())


@pytest.mark.parametrize("move", ["next", "call", "hurry", "remove", "close", "open", "rematch"])
def test_only_the_host_moves_the_match_on(client, room, move):
    before = room.state
    for who in "Red", "", "x" * 22, Room(client).tokens["host"], models.Room.objects.get(code=room.code).host_hash:
        assert refusal(room.move(who, move, "Blue")) == (403, "Only the host can do that.")
    assert room.state == before


def test_tokens_are_stored_hashed(room):
    row = str(models.Room.objects.values().get())
    assert not [token for token in room.tokens.values() if token in row]


def test_a_move_out_of_its_time_or_from_no_player_is_refused(room, wait):
    assert refusal(room.move("Red", "answer", "nomad")) == (409, "The match has not started.")
    room.move("host", "next")
    assert refusal(room.move("host", "next")) == (409, "The round is being played.")
    assert room.move("host", "answer", "nomad").status_code == 403
    assert refusal(room.move("Red", "answer", " ")) == (400, "Type an answer.")
    assert refusal(room.move("Red", "answer", "nomad", round=2)) == (409, "The match is in round 1.")
    wait(31)
    assert room.move("Red", "answer", "nomad").status_code == 200
    wait(2)
    assert refusal(room.move("Blue", "answer", "pardon")) == (409, "The round has ended.")
    assert room.scores == {"Red": 5, "Blue": 0}


def test_the_host_removes_a_player_and_closes_the_door(room):
    room.move("host", "remove", "blue")
    room.move("host", "close")
    assert (room.scores, room.move("Blue", "leave").status_code) == ({"Red": 0}, 403)
    assert refusal(room.join("Blue")) == (409, "The host has closed this room to newcomers.")
    room.move("host", "open")
    assert room.join("Blue").status_code == 201


@pytest.mark.parametrize(
    ("name", "status", "message"),
    [
        (" red ", 409, "is taken"),
        ("\u3164", 400, "Type a name"),
        ("x" * 25, 400, "most is 24"),
        ("Sh1t", 400, "another"),
    ],
)
def test_names_are_treated_as_on_a_link(room, name, status, message):
    assert (reply := refusal(room.join(name)))[0] == status
    assert message in reply[1]


def test_a_room_holds_sixty(client):
    room = Room(client, [f"Player {number}" for number in range(60)])
    assert refusal(room.join("Red")) == (409, "This room is full. It holds 60 players.")


@pytest.mark.parametrize(
    ("options", "field", "message"),
    [
        ({"rounds": []}, "rounds", "from 1 to 30"),
        ({"rounds": ["letters"] * 31}, "rounds", "that is 31"),
        ({"rounds": ["finder"]}, "rounds", "is no game"),
        ({"seconds": 601}, "seconds", "600"),
        ({"computer": "genius"}, "computer", "expert"),
        ({"dictionary": "nowhere"}, "dictionary", "nowhere"),
    ],
)
def test_a_room_that_cannot_be_opened_names_the_field(room, options, field, message):
    error = room.post("", options).json()["error"]
    assert (error["field"], message in error["message"]) == (field, True)


def test_a_dictionary_that_cannot_deal_a_round_is_refused_at_the_start(room, publish, monkeypatch):
    monkeypatch.undo()
    publish("pets", "cat dog")
    assert room.post("", {"rounds": ["numbers", "conundrum"], "dictionary": "pets"}).status_code == 400


def test_a_room_keeps_its_edition(room, publish):
    room.move("host", "next")
    publish("small", "cat dog")
    room.move("Red", "answer", "pardon")
    room.move("host", "hurry")
    assert room.scores["Red"] == 6


@pytest.mark.parametrize("ending", ["by time", "by an admin"])
def test_its_edition_cannot_be_deleted_until_the_room_has_ended(room, small, publish, admin_client, ending):
    publish("small", "cat dog")
    page, rooms = f"/admin/dictionaries/edition/{small.pk}/delete/", f"/admin/play/room/?edition={small.pk}"
    assert f'<a href="{rooms}">Rooms: 1</a>' in admin_client.post(page, {"post": "yes"}).text
    assert room.join("Green").status_code == 201
    if ending == "by time":
        models.Room.objects.update(expires=timezone.now())
    else:
        key = models.Room.objects.get().pk
        admin_client.post(rooms, {"action": "delete_selected", "_selected_action": key, "post": "yes"})
    assert (admin_client.post(page, {"post": "yes"}).status_code, room.join("Grey").status_code) == (302, 404)


def test_a_room_expires_and_is_later_forgotten(client, room):
    models.Room.objects.update(expires=timezone.now())
    assert refusal(room.join("Green")) == (410, "That room has expired. A room lasts for a day after its last move.")
    models.Room.objects.update(expires=timezone.now() - timedelta(days=8))
    Room(client)
    assert room.join("Green").status_code == 404


def test_two_moves_from_the_same_state_both_count_though_one_waits_past_the_bell(room, wait):
    room.move("host", "next")
    wait(31.9)
    red, blue = (store.find(room.code, room.tokens[name], "") for name in ("Red", "Blue"))
    store.change(red, lambda now: moves.make(now, "answer", "pardon"))
    wait(0.3)
    assert room.state["phase"] == "playing"
    store.change(blue, lambda now: moves.make(now, "answer", "random"))
    assert room.scores == {"Red": 6, "Blue": 6}


@pytest.fixture
def work(monkeypatch):
    """For each piece of dealing or judging, whether it was done under a lock."""
    noted, depth = [], len(connection.atomic_blocks)

    def noting(method):
        return lambda *arguments: noted.append(len(connection.atomic_blocks) > depth) or method(*arguments)

    for name in "_judged", "dealt", "begun":
        monkeypatch.setattr(MatchRound, name, noting(getattr(MatchRound, name)))
    return noted


def test_a_move_that_is_overtaken_deals_and_judges_nothing_under_a_lock(room, work):
    host = store.find(room.code, room.tokens["host"], "")
    room.join("Green")
    store.change(host, lambda now: moves.make(now, "next", ""))
    red = store.find(room.code, room.tokens["Red"], "")
    room.move("Blue", "answer", "nomad")
    store.change(red, lambda now: moves.make(now, "answer", "pardon"))
    room.move("host", "hurry")
    assert (room.scores, set(work)) == ({"Red": 6, "Blue": 0, "Green": 0}, {False})


def test_a_deal_that_is_always_overtaken_is_put_off(room, monkeypatch):
    monkeypatch.setattr(store, "_saved", lambda visit, match: None)
    reply = room.move("host", "next")
    assert (reply.status_code, reply["Retry-After"]) == (503, "1")


@pytest.mark.parametrize(("kind", "count"), [("boggle", 4_990), ("boggle", 300), ("letters", 30)])
def test_an_answer_is_held_to_its_limit_once_it_is_normalised(client, kind, count):
    (room := Room(client, rounds=[kind])).move("host", "next")
    status, message = refusal(room.move("Red", "answer", "\ufdfa" * count))
    assert (status, f"That is {18 * count:,} characters" in message) == (400, True)


class TestLimits:
    @pytest.fixture(autouse=True)
    def limits(self, room, settings):
        settings.RATE_LIMITS = settings.RATE_LIMITS | {"rooms": 2, "guesses": 2}
        cache.clear()

    def test_the_api_and_both_forms_share_one_rate_for_new_rooms(self, client, room):
        replies = [room.post("", {}), client.post("/r/new/", {"letters": 1}), client.post("/r/computer/")]
        assert [reply.status_code for reply in replies] == [201, 302, 429]

    def test_guessing_finds_no_room_and_puts_no_player_out(self, client, room):
        codes = [room.code] * 3 + ["BBBBBB", "CCCCCC", "DDDDDD", room.code]
        assert [client.get(f"/api/v1/matches/{code}").status_code for code in codes] == [200] * 3 + [404] * 2 + [
            429
        ] * 2
        assert room.move("host", "next").status_code == room.move("Red", "done").status_code == 200


def test_a_missing_body_is_asked_for(client):
    assert refusal(client.post("/api/v1/matches", "", "application/json")) == (400, "Send a JSON object as the body.")
