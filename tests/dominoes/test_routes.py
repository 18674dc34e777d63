"""One chain on one puzzle gets the same points, whoever is asked."""

import re
from dataclasses import replace

import pytest

from puzzlesite.play.rooms import visit
from solvers import dominoes
from tests.asking import check
from tests.play.rooms.conftest import Room

LOOP, NO_LOOP = {"tiles": "2-4 2-5 3-4 3-5"}, {"tiles": "1-2 2-3 5-5"}
PIPS = {"maximize": "pips"}
CHAINS = {
    "a loop": (LOOP, "2-4 4-3 3-5 5-2", 4),
    "part of a loop": (LOOP, "2-4 4-3", 2),
    "a loop never scores pips": (LOOP | PIPS, "2-4 4-3 3-5 5-2", 4),
    "nor does part of one": (LOOP | PIPS, "2-4 4-3", 2),
    "part of a line": ({"tiles": "1-2 2-3 3-4", "mode": "line"}, "1-2 2-3", 2),
    "a train": (LOOP | {"mode": "train"}, "2-4 4-3", 2),
    "a train for pips": (LOOP | PIPS | {"mode": "train"}, "2-4 4-3", 13),
    "no loop": (NO_LOOP, "1-2 2-3", 2),
    "no loop, for pips": (NO_LOOP | PIPS, "5-5", 10),
    "every tile, not closed": ({"tiles": "1-2 2-3"}, "1-2 2-3", 2),
    "no line from that start": ({"tiles": "1-2 2-3", "mode": "line", "start": "2"} | PIPS, "2-3", 5),
    "a bad join": (LOOP, "2-4 3-5", 0),
    "a wrong start": (LOOP | {"start": "3"}, "2-4 4-3", 0),
    "no tiles": (LOOP, "[]", 0),
}
each_chain = pytest.mark.parametrize(("params", "chain", "points"), CHAINS.values(), ids=CHAINS)
pytestmark = pytest.mark.usefixtures("small")


def points_said(page):
    return int(said[1]) if (said := re.search(r"scores (\d+) point", page)) else 0


@pytest.fixture
def match_on(client, monkeypatch):
    def match_on(params, **options):
        kind = replace(dominoes.KIND, deal=lambda *_: dict(params))
        monkeypatch.setattr(visit, "KINDS", {kind.slug: kind})
        room = Room(client, players=["Red"], rounds=[kind.slug], **options)
        room.move("host", "next")
        return room

    return match_on


@each_chain
def test_a_chain_scores_the_same_by_every_route(client, save, match_on, params, chain, points):
    code, asked = save("dominoes", **params), params | {"answer": chain}
    link, result = f"/api/v1/puzzles/{code}", {"name": "Red", "answers": [chain]}
    client.post(f"/p/{code}/", {"answer": chain, "finished": "1", "move": "post", "name": "Blue"})
    room = match_on(params)
    room.move("Red", "answer", chain)
    scores = {
        "library": check(dominoes, chain, **params).points,
        "drawer": points_said(client.get("/dominoes/", asked).text),
        "check": client.get("/api/v1/dominoes/check", asked).json()["points"],
        "link's check": client.get(f"{link}/check", {"answer": chain}).json()["points"],
        "game page": client.get(f"{link}/results").json()["results"][0]["score"],
        "posted result": client.post(f"{link}/results", result, "application/json").json()["score"],
        "match": room.scores["Red"],
    }
    assert scores == dict.fromkeys(scores, points)


@pytest.mark.parametrize("params", [LOOP, LOOP | PIPS, NO_LOOP, NO_LOOP | PIPS])
@pytest.mark.parametrize("level", ["easy", "expert"])
def test_the_computers_chain_scores_what_a_check_gives_it(match_on, params, level):
    (answer,) = match_on(params, computer=level).move("Red", "done").json()["answers"]
    assert answer["valid"]
    assert answer["points"] == check(dominoes, answer["answer"], **params).points > 0
