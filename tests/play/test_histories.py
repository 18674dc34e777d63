"""The site's copy of a player's history."""

from datetime import timedelta

import pytest
from django.core.cache import cache
from django.test import Client
from django.utils import timezone

from puzzlesite.play import histories
from puzzlesite.play.models import HistoryItem, PlayerHistory

pytestmark = pytest.mark.django_db


class Browser:
    def __init__(self):
        self.client, self.place = Client(), {}

    def send(self, **games):
        body = self.place | {"items": {f"game:{code}": text for code, text in games.items()}}
        self.response = self.client.post("/history/", body, "application/json")
        reply = self.response.json()
        self.place = {"history": reply["history"], "after": reply["after"]}
        return reply

    def recover(self):
        """All that it is given once it has lost its storage."""
        self.place, games = {}, {}
        while True:
            reply = self.send()
            games |= {name.removeprefix("game:"): text for name, text in reply["items"].items()}
            if not reply["more"]:
                return games


def test_a_history_comes_back_to_its_own_cookie_alone():
    (red := Browser()).send(one="first", two="second")
    red.send(one="changed")
    cookie = red.response.cookies["player"]
    assert (cookie["httponly"], cookie["max-age"], cookie["samesite"]) == (True, 400 * 24 * 60 * 60, "Lax")
    assert "no-store" in red.response["Cache-Control"]
    assert (red.recover(), Browser().recover()) == ({"one": "changed", "two": "second"}, {})
    assert cookie.value not in PlayerHistory.objects.get().token_hash


def test_a_visitor_who_has_played_nothing_gets_no_cookie_and_no_row():
    (browser := Browser()).send()
    assert (browser.client.cookies, PlayerHistory.objects.count()) == ({}, 0)


def test_a_browser_that_has_forgotten_replaces_nothing():
    (browser := Browser()).send(one="first go")
    browser.place = {}
    assert browser.send(one="second go", two="new")["items"] == {"game:one": "first go", "game:two": "new"}


def test_a_browser_is_told_when_the_site_has_lost_some_of_it():
    (browser := Browser()).send(one="first")
    assert not browser.send(two="second")["afresh"]
    HistoryItem.objects.filter(name="game:two").delete()
    assert browser.send()["afresh"]


def test_a_long_history_comes_in_parts_and_loses_its_oldest_past_the_limit(monkeypatch):
    monkeypatch.setattr(histories, "MOST_BYTES", 300_000)
    browser = Browser()
    for number in range(10):
        browser.send(**{f"day{number}": "é" * 10_000 + "x" * 20_000})
    assert list(browser.recover()) == [f"day{number}" for number in range(3, 10)]
    assert PlayerHistory.objects.get().size <= 300_000


@pytest.mark.parametrize("size", [1, 10_000])
def test_a_flood_displaces_itself_and_not_a_player(settings, size):
    settings.HISTORY_MEGABYTES = 0.1
    (player := Browser()).send(one="x" * 30_000)
    PlayerHistory.objects.update(days_seen=2)
    for _ in range(50):
        Browser().send(junk="x" * size)
    assert sum(PlayerHistory.objects.values_list("size", flat=True)) <= 100_000
    assert list(player.recover()) == ["one"]


def test_a_visit_renews_a_history_and_one_that_has_none_expires():
    (back := Browser()).send(one="kept")
    Browser().send(one="left")
    PlayerHistory.objects.update(last_seen=timezone.localdate() - timedelta(days=401))
    back.send()
    assert list(PlayerHistory.objects.values_list("days_seen", "items__text")) == [(2, "kept")]


@pytest.mark.parametrize(
    ("body", "content_type"),
    [
        ('{"items": {"game:a": "b"}}', "text/plain"),
        ("[", "application/json"),
        ({"items": {"other": "b"}}, "application/json"),
        ({"items": {"game:a": "\0"}}, "application/json"),
        ({"items": {"game:a": "\ud800"}}, "application/json"),
        ({"items": {"game:a": "b" * 100_000}}, "application/json"),
        ({"items": {f"game:{number}": "" for number in range(201)}}, "application/json"),
    ],
)
def test_anything_else_is_refused(client, body, content_type):
    assert (client.post("/history/", body, content_type).status_code, PlayerHistory.objects.count()) == (400, 0)


def test_changes_count_as_saves(client, settings):
    cache.clear()
    settings.RATE_LIMITS = settings.RATE_LIMITS | {"saves": 1}
    bodies = [{"items": {"game:a": "b"}}] * 2 + [{}]
    assert [client.post("/history/", body, "application/json").status_code for body in bodies] == [200, 429, 200]
