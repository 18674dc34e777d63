"""The site in a made-up language, with a dictionary in Greek letters. Any Latin word that shows was not translated."""

import re
import shutil
import subprocess
from itertools import product
from string import ascii_letters

import pytest
from django.utils import translation

from puzzlesite.worksheets.making import SPELLERS
from solvers.messages import gettext_lazy
from tests.asking import each_kind, kinds
from tests.messages.gathering import start_catalogue
from tests.messages.prose import Prose

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not shutil.which("xgettext"), reason="GNU gettext is not installed")]

HOST = "ru"  # The made-up language takes its place, so that Django's own words, such as months, are not Latin either.
CYRILLIC = str.maketrans(ascii_letters, 2 * "абвгдежзийклмнопрстуфхцчшщ")
GREEK = str.maketrans("abcdefghijklmnopqrstuvwxyz", "αβψδεφγηιξκλμνοπθρστυθωχυζ")
KEPT = re.compile(r"({[^}]*}|%\(\w+\)s|<[^>]*>|\\.)")  # Values, tags and escapes.
HEADER = r"""
msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\nPlural-Forms: nplurals=2; plural=(n != 1);\n"
"""
WORDS = "pardon random nomad adorn pin pins rats star tins dirty room dormitory nostalgic sing coat"


def pseudo(message):
    return "".join(part if KEPT.fullmatch(part) else part.translate(CYRILLIC) for part in KEPT.split(message))


@pytest.fixture(scope="module")
def locale(tmp_path_factory):
    catalogue = start_catalogue(tmp_path_factory.mktemp("pseudo"), HOST)
    english = subprocess.run(["msgen", "--no-wrap", catalogue], capture_output=True, check=True).stdout.decode()
    _, entries = english.split("\n\n", 1)
    entries = re.sub(r'(?m)^(msgstr\S*) "(.*)"$', lambda line: f'{line[1]} "{pseudo(line[2])}"', entries)
    catalogue.write_text(HEADER + entries, "utf-8")
    subprocess.run(["msgfmt", "--check-format", "-o", catalogue.with_suffix(".mo"), catalogue], check=True)
    return catalogue.parents[2]


@pytest.fixture
def english_in(client, locale, settings, publish):
    """The Latin words of a reply."""
    settings.LOCALE_PATHS, settings.LANGUAGE_CODE = [locale], HOST
    settings.LANGUAGES = [(HOST, HOST)]
    publish("ελ", WORDS.translate(GREEK), "el", is_default=True, downloadable=True)

    def english_in(path, params=None, method="get", status=200):
        response = getattr(client, method)(path, params, follow=True)
        assert response.status_code == status
        return Prose(response.text).english

    with translation.override(HOST):
        yield english_in


def in_greek(kind, params):
    return {name: text.translate(GREEK) for name, text in params.items()} if kind.uses_words else dict(params)


@pytest.mark.parametrize(
    "path",
    [
        "/",
        "/?q=πιν",
        "/?q=1-2",
        "/?q=!",
        "/play/",
        "/r/",
        "/r/new/",
        "/daily/",
        "/dictionaries/?word=πιν",
        "/dictionaries/?word=ζ",
        "/credits/",
        "/letters/?letters=παρδον?&scoring=countdown&board=*ν",
        "/wordle/?guesses=παρδον+000001,ρανδομ",
        "/wordle/?guesses=νομαδ+00000",
        "/wordle/?guesses=νομαδ+20000,αδορν+20000",
        "/honeycomb/?letters=δπαρονμ",
        "/honeycomb/?letters=δπαρονμ&view=hints",
        "/letterbox/?sides=πδ+αο+ρν",
        "/dictionaries/ελ/any/define/?word=πιν",
    ],
)
def test_a_page_has_no_english(english_in, path):
    assert english_in(path) == []


def test_a_refusal_has_no_english(english_in, settings):
    assert english_in("/nowhere/", status=404) == english_in("/p/nothing/", status=404) == []
    assert english_in("/daily/1999-01-01/", status=404) == []
    settings.RATE_LIMITS = {"requests": 0.5}
    assert english_in("/", status=429) == []


@each_kind()
def test_a_solver_and_its_messages_have_no_english(english_in, kind):
    path, example = f"/{kind.slug}/", in_greek(kind, kind.example)
    assert english_in(path) == english_in(path, example) == []
    for field, text in product((*kind.inputs, kind.answer), ["1", "1-", "ж", "&", "1 " * 250, "πιν"]):
        assert english_in(path, example | {field.name: text}) == []
    for tool in kind.tools:
        assert english_in(f"{path}{tool.slug}/", example | {each.name: "1" for each in tool.fields[4:]}) == []


@each_kind("game")
def test_a_game_has_no_english(english_in, client, kind):
    link = client.post(f"/{kind.slug}/save/", in_greek(kind, kind.example))["Location"]
    assert english_in(link) == english_in(f"{link}solution/") == []
    for move in "answer", "hint", "finish":
        assert english_in(link, {"tried": "πιν\n1", "hinted": "2 2 2", "move": move}, "post") == []


def test_a_room_has_no_english(english_in, client):
    def move(name, **form):
        scene = re.search(r'data-scene="(\w+)"', client.get(room).text)[1]
        english = english_in(room, {"move": name, "scene": scene, **form}, "post") + english_in(f"{room}screen/")
        return [word for word in english if not re.fullmatch("[A-Z]+|r|testserver", word)]  # The way in.

    room = client.post("/r/new/", {"numbers": 1, "dominoes": 1, "name": "Ж", "computer": "easy"}).url
    assert move("close") == move("next") == move("pick", answer="1") == move("answer", answer="1+") == []
    assert move("next") == move("hurry") == move("next") == move("rematch") == move("leave") == []


def test_a_sheet_has_no_english(english_in):
    for style, clues in product(SPELLERS, ["bank", "definitions", "none"]):
        params = {"words": "πιν, πινσ, ρατσ σ, ζ", "style": style, "clues": clues, "level": "easy"}
        assert english_in("/spelling/", params) == []
    assert english_in("/starter/", {"kind": "numbers"}) == []
    for kind in kinds("deals_games"):
        assert english_in("/worksheet/", {"kind": kind.slug, "puzzles": "1"}) == []


def test_the_api_translates_its_messages_and_not_its_codes(english_in, client):
    reason = client.get("/api/v1/letters/check", {"letters": "πιν", "answer": "νιπ"}).json()["reason"]
    assert reason == {"code": "not_in_dictionary", "message": pseudo("“νιπ” is not in this dictionary.")}


def test_a_lazy_message_equals_its_english_and_is_shown_translated(english_in):
    label = gettext_lazy("Double {pips}", pips=6)
    assert (label, f"{label}") == ("Double 6", pseudo("Double 6"))


def test_english_is_noticed(english_in, settings):
    settings.LANGUAGE_CODE, settings.LANGUAGES = "en-gb", [("en-gb", "")]
    assert "Stuck" in english_in("/")
