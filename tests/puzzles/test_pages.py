import re
from itertools import permutations

import pytest

from puzzlesite.dictionaries.indexes import compiled
from puzzlesite.dictionaries.models import Edition
from tests.asking import each_kind

pytestmark = pytest.mark.usefixtures("small")
FRAGMENT = {"HX-Request-Type": "partial"}


@each_kind()
def test_page_and_fragment_give_the_same_answer(client, kind):
    page, fragment = (client.get(f"/{kind.slug}/", kind.example, headers=headers) for headers in ({}, FRAGMENT))
    summary = re.search("<h2 data-announce>.*</h2>", page.text)[0]
    assert summary in fragment.text
    assert ("<html" in page.text, "<html" in fragment.text) == (True, False)
    assert all("HX-Request-Type" in reply["Vary"] for reply in (page, fragment))


@each_kind()
def test_the_home_page_and_an_empty_page_offer_an_example(client, kind):
    assert all(f'class="example" href="/{kind.slug}/?' in client.get(page).text for page in ("/", f"/{kind.slug}/"))


def test_the_address_holds_only_what_was_set(client):
    reply = client.get("/letters/?letters=cat&min_length=3&pattern=&dictionary=small", headers=FRAGMENT)
    assert reply["HX-Replace-Url"] == "/letters/?letters=cat"


def test_bad_input_is_kept_and_stays_text(client):
    page = client.get("/letters/", {"letters": '"><b>'}).text
    assert 'value="&quot;&gt;&lt;b&gt;"' in page
    assert re.search(r'id="letters-message" class="message error" >“&quot;” is not a letter', page)


def test_a_half_typed_puzzle_gets_a_hint(client):
    page = client.get("/boggle/?board=pers/la").text
    assert 'class="message hint"' in page
    assert "message error" not in page


def test_a_bad_filter_with_no_field_is_still_explained(client):
    assert "Limit must be a whole number" in client.get("/letters/?letters=cat&limit=x").text


def test_the_long_tail_waits_to_be_asked_for(client):
    page = client.get("/letters/?letters=cats&limit=2").text
    assert 'href="/letters/?letters=cats&amp;limit=10"' in page
    assert "1 to go" in page


def test_a_page_draws_only_so_many_answers_and_then_turns_over(client, publish):
    publish("small", " ".join(map("".join, permutations("abcdefg"))))
    page = client.get("/anagrams/?phrase=abcdefg&limit=10000").text
    assert (page.count('<li class="words">'), "&amp;offset=500" in page) == (500, True)


def test_pages_have_a_strict_content_policy(client):
    policy = client.get("/")["Content-Security-Policy"]
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy


def test_a_site_with_no_dictionary_says_so(client, small):
    small.dictionary.delete()
    assert "no dictionary yet" in client.get("/letters/?letters=cat").text


@pytest.mark.parametrize("route", ["/letters/", "/api/v1/letters"])
def test_a_keystroke_loads_only_its_own_dictionary(client, publish, monkeypatch, route):
    for slug in "one", "two", "three":
        compiled(publish(slug, "cat"))
    loaded, load = [], Edition.from_db
    monkeypatch.setattr(Edition, "from_db", lambda *row: loaded.append(load(*row)) or loaded[-1])
    client.get(route, {"letters": "cat", "dictionary": "two"}, headers=FRAGMENT)
    assert [edition.dictionary.slug for edition in loaded] == ["two"]
