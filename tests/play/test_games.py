import datetime
import re
from io import BytesIO

import pytest
from django.utils import timezone
from PIL import Image

from puzzlesite.play.models import Daily
from puzzlesite.puzzles.models import SavedPuzzle
from puzzlesite.puzzles.preview import draw_preview
from solvers.alphabet import ENGLISH
from solvers.catalog import KINDS
from solvers.kind.layout import Layout, letter_pieces

pytestmark = pytest.mark.usefixtures("small")


@pytest.fixture
def save(client):
    def save(kind, **params):
        return client.post("/api/v1/puzzles", {"kind": kind, "params": params}, "application/json").json()["code"]

    return save


@pytest.mark.parametrize(
    ("kind", "params", "spoiler"),
    [
        ("letters", {"letters": "education"}, "education"),
        ("letters", {"letters": "educat?on"}, "educat?on"),
        ("conundrum", {"letters": "education"}, "education"),
        ("anagrams", {"phrase": "dormitory"}, "dirty"),
        ("boggle", {"board": "qu i / t e"}, "quite"),
        ("boggle", {"board": "zo/ex", "hidden": "Zoë"}, "zoe"),
        ("dominoes", {"tiles": "1-2 2-3 3-4 4-5 5-1"}, "1-2 2-3 3-4"),
        ("numbers", {"tiles": "100 6 2", "target": "602"}, "600"),
    ],
)
def test_a_link_gives_nothing_away(client, save, kind, params, spoiler):
    code = save(kind, **params)
    page = re.sub(rf'{code}|csrfmiddlewaretoken" value="\w+', "", client.get(f"/p/{code}/").text).lower()
    pieces = re.findall(r'class="piece" value="([^"]+)"', page)
    along = [] if kind == "boggle" else ["".join(pieces), " ".join(pieces)]
    assert pieces
    assert not any(spoiler in text for text in [page, *along, client.get(f"/api/v1/puzzles/{code}").text])


def test_a_link_is_refereed_by_its_own_edition(client, save, publish):
    code = save("letters", letters="tacs")
    publish("small", "scat", visible=False)
    rulings = [client.get(f"/api/v1/puzzles/{code}/check?answer={word}&letters=x").json() for word in ("cats", "scat")]
    assert [(ruling["valid"], ruling["points"]) for ruling in rulings] == [(True, 4), (False, 0)]
    assert "Score: 4" in client.post(f"/p/{code}/", {"answer": "cats"}).text


def test_hints_give_away_a_little_at_a_time(client, save):
    code = save("conundrum", letters="noitacude")
    hints = [client.get(f"/api/v1/puzzles/{code}/hint?step={step}").json()["hint"] for step in (1, 2, 3, 99)]
    assert hints == ["Look for a word of 9 letters.", *(f"It starts with {s}." for s in ("E", "ED", "EDUCATI"))]


def test_every_word_on_a_board_scores_once_and_the_end_tells_what_was_missed(client, save):
    code = save("boggle", board="qite")
    page = client.post(f"/p/{code}/", {"tried": "quit\nzzz\nquiet\n", "answer": "QUIT"}).text
    assert "You have that one already" in page
    assert "Score: 3" in page
    page = client.post(f"/p/{code}/", {"tried": "quit\nquiet", "hints": "1", "move": "finish"}).text
    assert "You scored 3 of a possible 6" in page
    assert "<b>You missed:</b> quite, tie" in page
    assert f'data-copy="Tilewright Boggle: 3 of 6 points with 1 hint. Your turn: http://testserver/p/{code}/"' in page


def test_a_hidden_name_scores_though_the_dictionary_lacks_it(client, save):
    code = save("boggle", board="ca/tj", hidden="Jac cat")
    assert "You scored 1 of a possible 3" in client.post(f"/p/{code}/", {"answer": "JAC", "move": "finish"}).text


def test_a_phrase_does_not_count_towards_its_own_best_score(client, save):
    page = client.post(f"/p/{save('anagrams', phrase='dormitory')}/", {"answer": "dormitory", "move": "finish"}).text
    assert "You scored 0 of a possible 1" in page


def test_a_hand_with_no_loop_is_played_as_a_train(client, save):
    page = client.post(f"/p/{save('dominoes', tiles='1-2 2-3 5-5')}/", {"answer": "1-2 2-3", "move": "finish"}).text
    assert "You scored 2 of a possible 2" in page


def test_a_links_check_agrees_with_its_page_and_its_hint(client, save):
    api = f"/api/v1/puzzles/{save('dominoes', tiles='1-2 2-3 5-5')}"
    verdict = client.get(f"{api}/check?answer=1-2+2-3").json()
    assert (verdict["valid"], verdict["points"]) == (True, 2)
    assert client.get(f"{api}/hint").json()["hint"] == "You can lay 2 tiles."


def test_a_train_shared_for_the_most_pips_is_played_for_them(client, save):
    hand = {"tiles": "12-1 1-2 2-3 12-11 11-10", "mode": "train", "start": "12", "maximize": "pips"}
    code = save("dominoes", **hand)
    page = client.post(f"/p/{code}/", {"answer": "12-1 1-2 2-3", "move": "finish"}).text
    assert all(text in page for text in ["the most pips", "You scored 21 of a possible 44", "</b> 12-11 11-10<"])
    assert all(text in client.get(f"/p/{code}/solution/").text for text in ["the most pips", ">12-11 11-10<"])
    assert client.get(f"/api/v1/puzzles/{code}/hint").json()["hint"] == "You can lay 44 pips."
    assert client.get(f"/api/v1/puzzles/{code}/check?answer=12-11+11-10").json()["points"] == 44
    assert client.get("/api/v1/dominoes/check", hand | {"answer": "12-11 11-10"}).json()["points"] == 2


def test_early_tries_are_never_forgotten(client, save):
    page = client.post(
        f"/p/{save('boggle', board='qite')}/", {"tried": "quit\n" + "zzz\n" * 3_500, "answer": "tie"}
    ).text
    assert ("Score: 2" in page, page.count("zzz\n")) == (True, 3_500)


def test_answers_that_there_was_no_time_for_are_told_of(client, save, settings):
    settings.SEARCH_SECONDS = 0
    page = client.post(f"/p/{save('boggle', board='qite')}/", {"tried": "quit\nquiet", "answer": "tie"}).text
    assert all(text in page for text in ["tie scores 1 point", "no time to judge 2 of your answers"])


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_a_link_unfolds_into_a_picture(client, save, kind):
    code = save(kind.slug, **kind.example)
    assert f'og:image" content="http://testserver/p/{code}/preview.png"' in client.get(f"/p/{code}/").text
    picture = Image.open(BytesIO(client.get(f"/p/{code}/preview.png").content))
    assert (picture.format, picture.size) == ("PNG", (1200, 630))
    assert client.get(f"/p/{code}/qr.svg").text.startswith("<svg xmlns=")


def picture_of(text):
    return draw_preview("Letters", Layout((letter_pieces(text, ENGLISH),), ""))


def test_a_picture_has_latin_greek_and_cyrillic_letters():
    assert len({picture_of(letter) for letter in "łλжї\u4e00"}) == 5  # The font lacks only the last.


def test_a_picture_turns_rude_tiles_face_down():
    assert picture_of("fuck") == picture_of("cunt") != picture_of("duck")


def links_on(page):
    return re.findall(r'href="(/p/\w+/)"', page.text)


def test_a_day_has_one_puzzle_of_each_kind_and_keeps_it(client, publish):
    publish("small", "cat")
    assert "too few words" in client.get("/daily/2024-02-29/").text
    publish("small", "beggaring grab ngieg education")
    today = links_on(client.get("/daily/"))
    publish("small", "zebra")
    assert links_on(client.get(f"/daily/{timezone.localdate()}/")) == today
    assert len(today) == len(KINDS) == Daily.objects.filter(date=timezone.localdate()).count()


def test_the_day_is_the_sites_own_and_future_days_are_shut(client, settings, monkeypatch):
    monkeypatch.setattr(timezone, "now", lambda: datetime.datetime(2025, 6, 1, 13, tzinfo=datetime.UTC))
    assert client.get("/daily/2025-06-02/").status_code == 404
    settings.TIME_ZONE = "Pacific/Auckland"
    assert [client.get(f"/daily/2025-06-0{day}/").status_code for day in (1, 2, 3)] == [200, 200, 404]


def test_a_new_game_is_dealt_and_saved_in_one_step(client):
    assert client.post("/numbers/play/").url == SavedPuzzle.objects.get(kind="numbers").get_absolute_url()


def test_a_worksheet_has_its_answers_apart_and_can_be_made_again(client):
    reply = client.get("/worksheet/?kind=numbers&puzzles=30&solvable=true", follow=True)
    sheet, answers = reply.text.split('class="sheet answers"')
    targets = re.findall(r"Make (\d+)\.", sheet)
    assert (len(targets), re.findall(r"= (\d+)</li>", answers)) == (30, targets)
    assert client.get(reply.redirect_chain[0][0]).text == reply.text
    assert "from 1 to 30" in client.get("/worksheet/?puzzles=31", follow=True).text


@pytest.mark.parametrize("style", ["conundrum", "boggle"])
def test_a_spelling_list_becomes_a_sheet(client, style):
    words = "1. because\n2. don't\n3. <b>Café</b>, squirrel"
    sheet, answers = client.get("/spelling/", {"words": words, "style": style}, follow=True).text.split("<h2>Answers")
    assert all(word in answers for word in ["because", "don&#x27;t", "&lt;b&gt;Café", "squirrel"])
    assert "because" not in sheet.partition('id="sheet"')[2]
