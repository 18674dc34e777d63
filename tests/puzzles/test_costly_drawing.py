"""Pictures and long pages, which cost more to draw than their puzzles do to solve."""

from random import Random
from string import ascii_lowercase
from threading import Semaphore
from unittest.mock import Mock

import pytest
from django.utils import translation
from PIL import ImageFont

from puzzlesite.puzzles import answers, preview
from puzzlesite.puzzles.looks import look_of
from puzzlesite.web import admission
from solvers.alphabet import ENGLISH
from solvers.finder import search
from solvers.kind.layout import Layout, letter_pieces
from solvers.languages import language_of

pytestmark = pytest.mark.usefixtures("small")


@pytest.fixture(autouse=True)
def nothing_drawn_yet():
    preview._drawn.clear()
    preview._font.cache_clear()


def spy_on(monkeypatch, owner, name):
    monkeypatch.setattr(owner, name, spy := Mock(wraps=getattr(owner, name)))
    return spy


def take_every_permit(monkeypatch):
    """And let any request that does not say that it is costly go by."""
    monkeypatch.setattr(admission, "_permits", Semaphore(0))
    monkeypatch.setattr(admission, "LONGEST_WAIT", 0)
    monkeypatch.setattr(admission, "FREE_SECONDS", 60)


def picture_of_board(seed, side=12):
    rng = Random(seed)
    rows = tuple(letter_pieces(rng.choices(ascii_lowercase[1:4], k=side), ENGLISH) for _ in range(side))
    return preview.draw_preview(look_of("boggle"), Layout(rows, f"Board {seed}", is_board=True), language_of("en"))


def test_large_boards_load_a_font_once_a_size_and_draw_each_letter_once(monkeypatch):
    loads, stamps = spy_on(monkeypatch, ImageFont, "truetype"), spy_on(monkeypatch, preview, "_stamp")
    assert picture_of_board(1) != picture_of_board(2)
    assert (loads.call_count, stamps.call_count) == (3, 2 * 3)


def test_a_picture_is_drawn_once_for_each_language(monkeypatch):
    drawings = spy_on(monkeypatch, preview, "_draw")
    for language in "en", "fr", "en", "fr":
        with translation.override(language):
            preview.draw_preview(look_of("letters"), Layout((letter_pieces("cat", ENGLISH),), ""), language_of("en"))
    assert drawings.call_count == 2


def test_only_so_many_pictures_are_kept(monkeypatch):
    monkeypatch.setattr(preview, "_draw", lambda *_: b"")
    for seed in range(3 * preview.MOST_KEPT):
        picture_of_board(seed, side=1)
    assert 0 < len(preview._drawn._cache) <= preview.MOST_KEPT


def test_a_new_picture_needs_a_permit_and_a_kept_one_does_not(client, save, monkeypatch):
    kept, new = (f"/p/{save('letters', letters=rack)}/preview.png" for rack in ("cat", "dog"))
    client.get(kept)
    take_every_permit(monkeypatch)
    assert [client.get(address).status_code for address in (kept, new)] == [200, 503]


@pytest.mark.parametrize(
    ("address", "lister"), [("/finder/", answers), ("/api/v1/finder", search)], ids=["page", "API"]
)
def test_a_long_page_needs_a_permit_and_a_short_one_does_not(client, monkeypatch, address, lister):
    monkeypatch.setattr(lister, "LONG_PAGE", 10)
    take_every_permit(monkeypatch)
    pages = [client.get(address, {"pattern": pattern, "limit": 5_000}) for pattern in ("c*", "*")]
    assert [page.status_code for page in pages] == [200, 503]


@pytest.mark.parametrize(
    ("address", "parts"), [("/finder/?pattern=*", 16), ("/spelling/?words=cat,dog,hen&style=conundrum&seed=1", 6)]
)
def test_a_page_can_pause_between_its_parts(client, monkeypatch, address, parts):
    pauses = []
    monkeypatch.setattr(admission, "FREE_SECONDS", 60)
    monkeypatch.setattr(admission.Ticket, "pause_for_others", lambda ticket: pauses.append(ticket))
    assert client.get(address).status_code == 200
    assert len(pauses) >= parts
