"""A kind offers only what it has. `doubling.py` has no referee, dealer, game, layout or template."""

import json
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from solvers.catalog import KINDS
from tests.sites import FRAGMENT, fetch


@pytest.fixture(scope="module")
def site(new_site):
    with new_site(program=(sys.executable, Path(__file__).with_name("doubling.py"))) as site:
        yield site.start(workers=1)


@pytest.fixture(scope="module")
def code(site):
    return site.api("puzzles", {"kind": "doubling", "params": {"number": " 07"}})["code"]


def page(site, address, **headers):
    status, _, body = fetch(site.url + address, headers=headers)
    assert status == 200
    return body.decode()


def test_it_has_a_live_page_with_no_check_deal_or_play(site):
    whole, empty = page(site, "/doubling/?number=21&answer=42"), page(site, "/doubling/")
    assert all(text in whole for text in ["Twice that is 42.", "twice: 42", 'name="number" value="21"', ">Share<"])
    assert [text for text in (">Check<", ">Deal<", ">Options<", "/doubling/play/") if text in whole + empty] == []
    assert "from 0 to 99" in page(site, "/doubling/?number=x", **FRAGMENT)


def test_it_is_on_the_home_page_but_has_no_daily_puzzle_or_worksheet(site):
    home = page(site, "/")
    assert 'href="/doubling/"' in home
    for address in "/play/", "/daily/", "/worksheet/?kind=doubling":
        assert "Doubling" not in page(site, address).partition("<main")[2]


def test_it_has_an_api_route_and_no_others(site):
    assert site.api("doubling", number=4) == {"twice": 8, "complete": True}
    assert [path for path in site.api("openapi.json")["paths"] if "doubling" in path] == ["/api/v1/doubling"]


def test_its_link_opens_on_the_answer(site, code):
    assert site.api(f"puzzles/{code}")["params"] == {"number": "7"}
    assert site.api(f"puzzles/{code}/solution")["twice"] == 14
    assert all("Twice that is 14." in page(site, f"/p/{code}/{part}") for part in ("", "solution/"))
    assert fetch(f"{site.url}/p/{code}/preview.png")[2].startswith(b"\x89PNG")


def test_what_it_lacks_is_not_found(site, code):
    for address in "doubling/deal/", "doubling/play/", "api/v1/doubling/check", "api/v1/doubling/deal":
        assert fetch(f"{site.url}/{address}")[0] == 404
    for route in "check?answer=14", "check", "hint":
        status, _, body = fetch(f"{site.url}/api/v1/puzzles/{code}/{route}")
        assert (status, "does not offer" in json.loads(body)["error"]["message"]) == (404, True)


def test_a_game_needs_a_referee():
    with pytest.raises(TypeError, match="needs check"):
        replace(next(kind for kind in KINDS.values() if kind.game), check=None)
