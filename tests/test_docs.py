import doctest
import re

import pytest

from tests.sites import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize(
    "page", [page for page in PAGES if ">>>" in page.read_text("utf-8")], ids=lambda page: page.name
)
def test_the_examples_give_what_they_say(page):
    examples = doctest.DocTestParser().get_doctest(page.read_text("utf-8").replace("```", ""), {}, page.name, None, 0)
    assert doctest.DocTestRunner().run(examples).failed == 0


def test_every_link_leads_to_a_file():
    links = [(page, link) for page in PAGES for link in re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8"))]
    assert [link for page, link in links if not (page.parent / link).exists()] == []


def anchors_of(page):
    """Each heading as GitHub names it in a link. A comment in a block of code is no heading."""
    prose = re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)
    headings = re.findall(r"^#+ (.+)", prose, re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_to_a_heading_leads_to_one(page):
    links = re.findall(r"\]\((?!http)([^)#]*)#([^)]*)\)", page.read_text("utf-8"))
    broken = [f"{file}#{name}" for file, name in links if name not in anchors_of(page.parent / (file or page.name))]
    assert broken == []


def test_every_setting_is_documented():
    source = "".join((ROOT / "puzzlesite" / name).read_text("utf-8") for name in ("settings.py", "environment.py"))
    used = set(re.findall(r'"([A-Z_]+_URL|TILEWRIGHT_\w+)"', source))
    assert used == set(re.findall(r"^\| `([A-Z_]+)` ", (ROOT / "docs/deploy.md").read_text("utf-8"), re.MULTILINE))
