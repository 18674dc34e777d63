"""A whole site at work, run by the `tilewright` command that SMOKE_PROGRAM names. `.ci/versions` installs those."""

import os
import sys
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from solvers.catalog import KINDS
from tests.browser.conftest import PASSWORD, log_in
from tests.dictionaries.files import PETS, workbook
from tests.dictionaries.uploading import ADMIN
from tests.sites import Site, fetch, wait_until

pytestmark = pytest.mark.smoke

LOOK_OF_BREADCRUMBS = """breadcrumbs => {
    const { backgroundColor, padding, height } = getComputedStyle(breadcrumbs);
    return [backgroundColor, padding, height];
}"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    named = os.environ.get("SMOKE_PROGRAM")
    program = [named] if named else [sys.executable, "-m", "puzzlesite"]
    with Site(tmp_path_factory.mktemp("site") / "data", program) as site:
        site.make_admin(PASSWORD)
        site.launch(workers=1)
        wait_until(site.is_up, 600)
        yield site


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_every_route_of_a_kind_answers_its_example(site, kind):
    assert site.api(kind.slug, **kind.example)["complete"]
    assert fetch(f"{site.url}/{kind.slug}/?{urlencode(kind.example)}")[0] == 200
    if kind.has_referee:
        assert site.api(f"{kind.slug}/check", **kind.example, answer=kind.example_answer)["valid"]
    if kind.has_dealer:
        assert site.api(f"{kind.slug}/deal", seed=1)["params"]
    for tool in kind.tools:
        assert site.api(f"{kind.slug}/{tool.slug}", **kind.example | tool.example)


def test_a_link_has_a_page_and_a_picture(site):
    code = site.api("puzzles", {"kind": "letters", "params": {"letters": "gyhdnoeur"}})["code"]
    assert fetch(f"{site.url}/p/{code}/")[0] == 200
    assert fetch(f"{site.url}/p/{code}/preview.png")[2].startswith(b"\x89PNG")
    assert b"<svg" in fetch(f"{site.url}/p/{code}/qr.svg")[2]


def test_a_spreadsheet_is_imported_by_the_command(site, tmp_path):
    (file := tmp_path / "pets.xlsx").write_bytes(workbook(Pets=[[pet] for pet in PETS]))
    site.run("import_words", file, "--name", "Pets", "--public")
    assert site.run("export_words", "pets").stdout.split() == PETS


def test_a_list_is_uploaded_in_the_admin(page, tmp_path):
    (file := tmp_path / "club.json").write_text("{words: ['cat', 'dog'], level: 0x1}")
    log_in(page).goto(f"{ADMIN}/add/")
    page.get_by_label("File").set_input_files(file)
    page.get_by_label("Name:").fill("Club")
    page.get_by_role("button", name="Preview").click()
    page.get_by_role("button", name="Confirm").click(timeout=120_000)
    expect(page.locator(".messagelist")).to_contain_text("Club now has 2 words.")


def test_the_breadcrumbs_of_the_upload_pages_look_like_djangos_own(page):
    log_in(page).goto(f"{ADMIN}/")
    usual = page.locator(".breadcrumbs").evaluate(LOOK_OF_BREADCRUMBS)
    for address in "add", "edit", "combine":
        page.goto(f"{ADMIN}/{address}/")
        assert page.locator(".breadcrumbs").evaluate(LOOK_OF_BREADCRUMBS) == usual
