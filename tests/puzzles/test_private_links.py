"""A link to a private dictionary shows no more than its own tiles make."""

import pytest

from puzzlesite.dictionaries.models import Dictionary
from tests.asking import each_kind, kinds
from tests.sites import FRAGMENT


@pytest.fixture
def private_link(publish, small, save):
    def private_link(kind, **params):
        publish("club", "cotton zebra quagga")
        code = save(kind, **params, dictionary="club")
        Dictionary.objects.filter(slug="club").update(public=False)
        return code

    return private_link


def ways_into(code):
    return [f"/p/{code}/", f"/p/{code}/solution/", f"/api/v1/puzzles/{code}/solution", f"/p/{code}/define/?word=ZEBRA"]


@pytest.mark.parametrize(
    ("kind", "params"),
    [
        ("finder", {"pattern": "*"}),
        ("finder", {"pattern": "z*"}),
        ("finder", {"pattern": "?????"}),
        ("finder", {"pattern": "[a-z]#@##@"}),
        ("finder", {"length": "5"}),
        ("finder", {"contains": "e"}),
        ("wordle", {}),
        ("wordle", {"guesses": "moist bbbbb"}),
    ],
)
def test_a_question_with_no_tiles_is_answered_for_staff_alone(client, admin_client, private_link, kind, params):
    code = private_link(kind, **params)
    for way in ways_into(code):
        assert "zebra" not in client.get(way).text + client.get(way, headers=FRAGMENT).text
    assert "is private" in client.get(f"/p/{code}/").text
    refusal = client.get(f"/api/v1/puzzles/{code}/solution")
    assert (refusal.status_code, refusal.json()["error"]["field"]) == (403, "dictionary")
    assert admin_client.get(f"/api/v1/puzzles/{code}/solution").json()["complete"]


def test_its_answers_come_back_when_the_list_is_public_again(client, private_link):
    code = private_link("finder", pattern="*")
    Dictionary.objects.update(public=True)
    assert all("zebra" in client.get(way).text for way in ways_into(code))


@pytest.mark.parametrize("kind", [kind for kind in kinds() if kind.slug != "wordle"], ids=lambda kind: kind.slug)
def test_a_puzzle_of_tiles_keeps_its_answers(client, admin_client, private_link, kind):
    code = private_link(kind.slug, **kind.example)
    whole = admin_client.get(f"/api/v1/{kind.slug}", {**kind.example, "dictionary": "club"}).json()
    assert client.get(f"/api/v1/puzzles/{code}/solution").json() == whole


@each_kind("uses_words")
def test_no_shared_cache_may_keep_what_it_shows(client, private_link, kind):
    code = private_link(kind.slug, **kind.example)
    others = f"/api/v1/puzzles/{code}", f"/api/v1/puzzles/{code}/hint", f"/api/v1/puzzles/{code}/check?answer=zebra"
    for way in *ways_into(code), f"/p/{code}/define/?word=cotton", *others:
        assert client.get(way)["Cache-Control"].startswith("private")
