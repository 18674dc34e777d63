"""Rooms whose deals are known, and a clock that stands still until a test moves it."""

import time

import pytest

from puzzlesite.play.rooms import store
from tests.play.matches import RIGGED


@pytest.fixture(autouse=True)
def rigged(small, monkeypatch):
    monkeypatch.setattr(store, "KINDS", RIGGED)


@pytest.fixture(autouse=True)
def wait(monkeypatch):
    def wait(seconds):
        now = time.time() + seconds
        monkeypatch.setattr(time, "time", lambda: now)

    wait(0)
    return wait


class Room:
    """As a program sees one."""

    def __init__(self, client, players=("Red", "Blue"), **options):
        self.client = client
        opened = self.post("", {"rounds": ["letters", "numbers"], "picking": False} | options).json()
        self.code, self.tokens = opened["code"], {"host": opened["token"]}
        self.tokens |= {name: self.join(name).json()["token"] for name in players}

    def post(self, route, body):
        return self.client.post(f"/api/v1/matches{route}", body, "application/json")

    def join(self, name):
        return self.post(f"/{self.code}/players", {"name": name})

    def move(self, who, move, answer=None, **more):
        body = {"token": self.tokens.get(who, who), "move": move, "answer": answer} | more
        return self.post(f"/{self.code}/moves", body)

    @property
    def state(self):
        return self.client.get(f"/api/v1/matches/{self.code}").json()

    @property
    def scores(self):
        return {player["name"]: player["score"] for player in self.state["players"]}


@pytest.fixture
def room(client):
    return Room(client)
