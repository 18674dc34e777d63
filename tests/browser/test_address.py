"""The address follows what is typed, within WebKit's limit of 100 changes in 30 seconds."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import settle
from tests.browser.engines import WebKit
from tests.sites import ROOT, wait_until

# It types at the pace of the replies, as a driver's keys come too slowly to reach the limit on a busy machine.
REPEAT = """(async () => {
  window.faults = [];
  addEventListener("error", ({ message }) => faults.push(message));
  document.addEventListener("htmx:error", ({ detail }) => faults.push(String(detail.error)));
  window.changes = [];
  for (const name of ["replaceState", "pushState"]) {
    const change = history[name].bind(history);
    history[name] = (...details) => changes.push(performance.now()) && change(...details);
  }
  const field = document.querySelector("FIELD");
  for (let turn = 1; turn <= 130 && !faults.length; turn++) {
    BEFORE;
    field.value = turn === 130 ? "otter" : ["cat", "dog"][turn % 2];
    field.dispatchEvent(new Event("input", { bubbles: true }));
    await new Promise((done) => {
      field.form.addEventListener("refreshed", done, { once: true });
      field.form.addEventListener("htmx:error", done, { once: true });
    });
  }
  window.isDone = true;
})() && null"""


@pytest.mark.parametrize(
    ("path", "field", "before"),
    [
        ("/letters/", "letters", ""),
        ("/letters/", "letters", "document.querySelector('.clear').click()"),
        ("/dictionaries/", "word", ""),
        ("/spelling/", "words", ""),
    ],
    ids=["typing", "clearing", "looking up", "a sheet"],
)
def test_webkit_takes_steady_typing_and_ends_at_the_right_address(site, tmp_path, path, field, before):
    with WebKit.started(tmp_path) as browser:
        browser.go(site.url + path)
        wait_until(lambda: browser.evaluate(f"document.readyState == 'complete' && location.pathname == '{path}'"))
        browser.evaluate(REPEAT.replace("FIELD", f"[name={field}]").replace("BEFORE", before))
        wait_until(lambda: browser.evaluate("window.isDone"))
        assert browser.evaluate("faults") == []
        assert browser.evaluate("document.getElementById('trouble').hidden")
        wait_until(lambda: f"{field}=otter" in browser.evaluate("location.search"), 20)
        # Later versions count over only ten seconds, so Safari 16's rule is checked here.
        changes = browser.evaluate("changes")
        assert all(later - earlier > 30_000 for earlier, later in zip(changes, changes[100:], strict=False))


@pytest.fixture
def behind(page):
    """A page that shows “otter”, and whose address is waiting its turn for good, as its clock stands still."""
    page.add_init_script("performance.now = () => 1000")
    page.goto("/letters/")
    for text in ["cat", "dog"] * 11 + ["otter"]:
        page.get_by_label("Letters", exact=True).fill(text)
        settle(page)
    assert "otter" not in page.url
    return page


def assert_shows_otter(page):
    expect(page).to_have_url(re.compile(r"/letters/\?letters=otter"))
    expect(page.locator("#letters")).to_have_value("otter")


def test_a_reload_gives_what_was_typed_last(behind):
    behind.reload(wait_until="commit")
    assert_shows_otter(behind)


def test_back_from_another_page_gives_what_was_typed_last(behind):
    behind.goto("/credits/")
    behind.go_back(wait_until="commit")
    assert_shows_otter(behind)


def test_back_undoes_clearing(behind):
    behind.locator(".clear").click()
    settle(behind)
    behind.go_back(wait_until="commit")
    assert_shows_otter(behind)


def test_a_change_of_language_keeps_what_was_typed_last(behind):
    behind.locator(".masthead .menu summary").click()
    behind.get_by_role("button", name="Français").click()
    expect(behind.locator("html")).to_have_attribute("lang", "fr")
    assert_shows_otter(behind)


def test_the_address_is_right_on_leaving_for_the_browsers_own_share_button(behind):
    behind.evaluate("dispatchEvent(new Event('blur'))")
    assert_shows_otter(behind)


def test_only_one_script_changes_the_address():
    ours = [path for path in (ROOT / "static").rglob("*.js") if "vendor" not in path.parts]
    changers = [path.name for path in ours if re.search("replaceState|pushState", path.read_text("utf-8"))]
    assert changers == ["address.js"]


def test_a_tab_that_was_discarded_does_not_come_back_to_an_earlier_puzzle(page):
    page.goto("/letters/?letters=earlier")
    page.add_init_script("addEventListener('pagehide', (event) => event.stopImmediatePropagation())")
    page.goto("/letters/?letters=later")
    page.reload(wait_until="networkidle")
    expect(page.get_by_label("Letters", exact=True)).to_have_value("later")
