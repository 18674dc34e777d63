"""No move gives a 500, by the API or by a page."""

from collections import Counter
from typing import get_args

import pytest
from django.test import Client
from hypothesis import given
from hypothesis import strategies as st

from puzzlesite.play.rooms.moves import HostsMove, PlayersMove
from tests.asking import each_kind
from tests.fuzzing import FEW, form_text
from tests.play.rooms.conftest import Page, Room

MOVES = [*get_args(HostsMove), *get_args(PlayersMove), "join", "dance", *["answer"] * 8, *["pick"] * 3]
answers = form_text | st.sampled_from(["any", "v", "cc", "2", "Red", "Green"])
moves = st.tuples(st.sampled_from(["host", "Red", "page"]), st.sampled_from(MOVES), answers)


@pytest.fixture
def rigged(publish, british):
    """Here the deals are real."""
    publish("common", " ".join(word for word in british if british.find(word).rank < 15_000), is_default=True)


@pytest.mark.slow
@each_kind("deals_games")
def test_any_moves_are_made_or_refused_and_leave_a_room_that_can_be_shown(client, kind):
    statuses = Counter()

    @FEW
    @given(st.booleans(), st.lists(moves, min_size=6, max_size=20))
    def play(picking, made):
        room = Room(client, ["Red"], rounds=[kind.slug] * 2, picking=picking, computer="easy")
        (page := Page(f"/r/{room.code}/", Client())).send("join", name="Green")
        room.move("host", "next")
        for who, move, answer in made:
            if who == "page":
                page.load()
                page.send(move, answer=answer, name=answer)  # The client raises what a view does.
            else:
                statuses[room.move(who, move, answer).status_code] += 1
        room.move("host", "hurry")
        assert [page.client.get(page.path + view).status_code for view in ("", "screen/")] == [200, 200]

    play()
    assert {200, 403} <= statuses.keys() <= {200, 400, 403, 409}
