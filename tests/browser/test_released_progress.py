"""What a browser kept under a release, and the history that it exported, open whole on that release's data."""

import datetime
import json

import pytest
from playwright.sync_api import expect

from tests.browser.playing import enter
from tests.releases import FORMAT_2, empty_site, replies_of, unpack

PLAYED = replies_of(FORMAT_2)["browser"]


@pytest.fixture
def site(first_start, tmp_path):
    with unpack(FORMAT_2, empty_site(first_start, tmp_path)) as site:
        yield site.start(workers=1)


@pytest.fixture
def page(visitor):
    """It is the evening of the day on which the games were played."""
    page = visitor(timezone_id="UTC")
    page.clock.set_system_time(datetime.datetime.fromisoformat(f"{PLAYED['today']}T18:00Z"))
    return page


def assert_progress_is_whole(site, page):
    page.goto("/daily/")
    expect(page.locator("#streak")).to_have_text(str(PLAYED["streak"]))
    expect(page.locator(".done.won")).to_contain_text("Conundrum")

    page.goto("/play/")
    expect(page.locator("#record")).to_have_text(PLAYED["record"])

    page.goto(f"/p/{PLAYED['half_played']}/")
    expect(page.locator("#standing .words a")).to_have_count(len(PLAYED["found"]))
    enter(page, "slat")
    for word in *PLAYED["found"], "slat":
        expect(page.locator("#standing")).to_contain_text(word)
    page.get_by_role("button", name="Finish").click()
    expect(page.locator("#ending")).to_contain_text("1 hint")

    page.goto(f"/p/{PLAYED['finished']}/")
    expect(page.get_by_role("heading", name="Your place: 1 of 1")).to_be_visible()
    page.get_by_role("button", name="Remove my result").click()
    expect(page.get_by_role("button", name="Remove my result")).to_be_hidden()
    assert site.api(f"puzzles/{PLAYED['finished']}/results")["total"] == 0


def test_second_format_progress_opens_whole(site, page):
    kept = json.loads((FORMAT_2 / "local-storage.json").read_text("utf-8"))
    page.goto("/healthz")
    page.evaluate("(kept) => Object.assign(localStorage, kept)", kept)
    assert_progress_is_whole(site, page)


def test_a_second_format_history_file_opens_whole(site, page):
    page.goto("/daily/")
    page.get_by_label("Import").set_input_files(FORMAT_2 / "history.json")
    expect(page.locator("#history")).to_contain_text("Games brought in: 3")
    assert_progress_is_whole(site, page)
