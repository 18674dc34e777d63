"""Every page, in each state that looks different, by axe's WCAG 2.2 AA rules."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.asking import kinds
from tests.browser.conftest import PHONE, log_in

RULES = {
    "runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"],
    "resultTypes": ["violations"],
    "preload": False,
}
ADMIN = "/admin/dictionaries/dictionary"
# Each address, with what to click there.
PAGES = {
    "/": [],
    "/letters/?letters=worl?&min_length=5&answer=wold": [".words a"],
    "/letters/?letters=ab3": ["summary"],
    "/numbers/?tiles=1+1+2+2+3+25&target=952&all=true": ["#save", "text=Target map"],
    "/conundrum/?letters=coastling&answer=nostalgic": [],
    "/anagrams/?phrase=dormitory&include=dirty": [".meaning"],
    "/boggle/?board=qit/e.a&lists=Red:quit+zzz": ["text=Score a round", "text=Words by tile", ".words a"],
    "/dominoes/?tiles=2-4+2-5+5-5": ["text=Tap tiles"],
    "/daily/": [],
    "/dictionaries/?word=colour": [],
    "/spelling/?words=because,friend&style=boggle": [],
    "/worksheet/?kind=numbers&puzzles=2": [],
    "/credits/": [],
    "/nowhere/": [],
    "/api/v1/docs": ["summary"],
    "/admin/": [],
    f"{ADMIN}/": [],
    f"{ADMIN}/add/": [],
    f"{ADMIN}/1/change/": [],
}


def faults_of(page):
    violations = Axe().run(page, options=RULES).response["violations"]
    faults = [f"{each['id']}: {node['html'][:120]}" for each in violations for node in each["nodes"][:3]]
    overflows = page.evaluate("document.documentElement.scrollWidth > document.documentElement.clientWidth")
    return [f"{page.url} {fault}" for fault in faults + ["overflows"] * overflows + ["no title"] * (not page.title())]


@pytest.mark.slow
@pytest.mark.parametrize(("theme", "device"), [("light", PHONE), ("dark", {})], ids=["light phone", "dark desktop"])
def test_no_page_breaks_an_accessibility_rule(visitor, site, theme, device):
    page, faults = log_in(visitor(color_scheme=theme, **device)), []
    pages = dict(PAGES)
    for kind in kinds("game"):
        pages[site.api("puzzles", {"kind": kind.slug, "params": kind.example})["url"]] = ["text=Hint"]
    pages[f"{[*pages][-1]}?"] = ["text=Finish", "summary"]
    pages[f"{[*pages][-2]}solution/"] = []
    for address, clicks in pages.items():
        page.goto(address)
        for selector in clicks:
            page.locator(selector).first.click()
            page.wait_for_function("() => !document.querySelector('.htmx-request, .htmx-swapping')")
        faults += faults_of(page)
    assert not faults, "\n".join(faults)
