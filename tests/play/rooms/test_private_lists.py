"""A room tells no more of a private dictionary than its own tiles make."""

import pytest

from puzzlesite.dictionaries.models import Dictionary
from tests.play.rooms.conftest import Page, Room


def make_private():
    Dictionary.objects.filter(slug="club").update(public=False)


def test_a_round_is_played_out_and_the_next_is_dealt_from_a_public_list(client, publish):
    publish("club", "pardon panzor")
    room = Room(client, rounds=["letters", "letters"], dictionary="club")
    room.move("host", "next")
    assert room.state["params"]["dictionary"] == "club"
    make_private()
    room.move("Red", "answer", "panzor")
    room.move("host", "hurry")
    assert "has been made private" in Page(f"/r/{room.code}/screen/").text
    assert room.move("host", "next").json()["params"]["dictionary"] == "small"
    room.move("Red", "answer", "panzor")
    room.move("Blue", "answer", "nomad")
    assert room.scores == {"Red": 6, "Blue": 5}


def test_a_rematch_leaves_it_too(client, publish):
    publish("club", "pardon")
    room = Room(client, rounds=["letters"], dictionary="club")
    for move in "next", "hurry", "next":
        room.move("host", move)
    make_private()
    room.move("host", "rematch")
    assert room.move("host", "next").json()["params"]["dictionary"] == "small"


@pytest.mark.parametrize("kind", ["letters", "conundrum", "boggle"])
def test_its_verdicts_are_the_same_whether_or_not_the_list_has_a_word(client, publish, kind):
    def review(words):
        publish("club", f"pardon education quiet {words}", "fr")
        room = Room(client, rounds=[kind], dictionary="club")
        room.move("host", "next")
        assert room.state["phase"] == "playing"
        make_private()
        room.move("Red", "answer", "fete")
        room.move("host", "hurry")
        page = Page(f"/r/{room.code}/screen/").text
        return room.state["answers"], page[page.index('id="declarations"') : page.index("</ul>")]

    assert review("fête") == review("")


def test_staff_can_host_a_whole_match_with_one(client, admin_client, publish):
    publish("club", "pardon", public=False)
    assert client.post("/api/v1/matches", {"dictionary": "club"}, "application/json").status_code == 400
    room = Room(admin_client, rounds=["letters", "letters"], dictionary="club")
    room.client = client
    states = [room.move("host", move).json() for move in ("next", "hurry", "next")]
    assert {state["params"]["dictionary"] for state in states} == {"club"}
