from io import BytesIO

import pytest
from PIL import Image

from puzzlesite.puzzles.looks import look_of
from puzzlesite.puzzles.pieces import FACES
from puzzlesite.puzzles.preview import draw_preview
from solvers.alphabet import ENGLISH
from solvers.kind.layout import Layout, letter_pieces
from solvers.languages import language_of
from tests.asking import each_kind

pytestmark = pytest.mark.usefixtures("small")


@each_kind()
def test_a_link_unfolds_into_a_picture(client, save, kind):
    code = save(kind.slug, **kind.example)
    assert f'og:image" content="http://testserver/p/{code}/preview.png"' in client.get(f"/p/{code}/").text
    picture = Image.open(BytesIO(client.get(f"/p/{code}/preview.png").content))
    assert (picture.format, picture.size) == ("PNG", (1200, 630))
    assert client.get(f"/p/{code}/qr.svg").text.startswith("<svg xmlns=")


def picture_of(text):
    return draw_preview(look_of("letters"), Layout((letter_pieces(text, ENGLISH),), ""), language_of("en"))


def test_a_picture_has_latin_greek_and_cyrillic_letters():
    assert len({picture_of(letter) for letter in "łλжї\u4e00"}) == 5  # The font lacks only the last.


def test_a_picture_turns_rude_tiles_face_down():
    assert picture_of("fuck") == picture_of("cunt") != picture_of("duck")


@pytest.mark.parametrize(
    ("phrase", "twin", "is_blank"),
    [("the therapist", "the spaghetti", False), ("this hit", "that hat", False), ("oh fuck", "oh shit", True)],
)
def test_a_phrase_is_turned_down_only_for_its_whole_words(client, save, phrase, twin, is_blank):
    def picture(text):
        return client.get(f"/p/{save('anagrams', phrase=text)}/preview.png").content

    blank = picture(" ".join("fuck".ljust(len(word), "k") if len(word) > 3 else word for word in twin.split()))
    assert (picture(phrase) == blank) is is_blank


def test_every_face_has_its_number_of_pips():
    assert [face.count("o") for face in FACES] == list(range(19))
