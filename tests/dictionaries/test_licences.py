"""A list that is downloaded comes with the notices that its licence requires."""

import re
from io import BytesIO
from zipfile import ZipFile

import pytest

from puzzlesite.dictionaries import builtin
from puzzlesite.dictionaries.builtin import installing
from puzzlesite.dictionaries.models import Dictionary, Edition
from puzzlesite.dictionaries.wordlist import WordList
from solvers.lexicon import EVERYDAY
from tests.dictionaries.files import words
from tests.dictionaries.uploading import ADMIN, press

REQUIRED = {
    "british": ["Copyright 2000-", "J Ross Beresford", "Princeton University"],
    "american": ["Copyright 2000-", "J Ross Beresford", "Princeton University"],
    "french": ["Olivier R.", "Mozilla Public License Version 2.0", "Exhibit B"],
    "spanish": ["Santiago Bosio", "MOZILLA PUBLIC LICENSE", "EXHIBIT A"],
    "dutch": ["Simon Brouwer", "Redistributions of source code must retain"],
}


def install_a_little_of(slug):
    shipped = builtin.BUILTINS[slug]
    installing.install(slug, WordList(shipped.language, {"chat": EVERYDAY, "table": EVERYDAY}).pack())
    Edition.objects.filter(dictionary__slug=slug).update(digest=shipped.digest)


def licence_in_download(client, slug):
    archive = ZipFile(BytesIO(client.get(f"/dictionaries/{slug}/words.zip").content))
    return archive.read("LICENCE.txt").decode()


@pytest.mark.parametrize("slug", builtin.BUILTINS)
def test_the_pages_download_has_the_notices_and_the_licence(client, db, slug):
    install_a_little_of(slug)
    assert f'href="/dictionaries/{slug}/words.zip"' in client.get("/dictionaries/").text
    licence = licence_in_download(client, slug)
    assert [phrase for phrase in REQUIRED[slug] if phrase not in licence] == []
    assert builtin.notices()[builtin.BUILTINS[slug].notice] in licence


def test_the_bare_words_point_to_the_same_licence(client, db):
    install_a_little_of("french")
    response = client.get("/dictionaries/french/words.txt")
    assert response.text == "chat\ntable\n"
    address = re.fullmatch('<(.*)>; rel="license"', response["Link"])[1]
    assert client.get(address).text == licence_in_download(client, "french")


def test_a_download_can_be_uploaded_again(client, db, unranked):
    install_a_little_of("french")
    assert words(client.get("/dictionaries/french/words.zip").content, "fr") == ["chat", "table"]


@pytest.mark.slow
@pytest.mark.parametrize("slug", builtin.BUILTINS)
def test_a_whole_built_in_list_comes_back_the_same(client, db, unranked, slug):
    installing.install(slug, packed := builtin.packed(slug))
    assert words(client.get(f"/dictionaries/{slug}/words.zip").content, packed.language) == list(packed.spellings())


def test_an_edited_list_keeps_its_notices_whatever_its_credit_says(admin_client):
    install_a_little_of("french")
    admin_client.post(f"{ADMIN}/edit/", {"dictionary": "french", "add": "chien"})
    press(admin_client, "confirm")
    Dictionary.objects.update(licence="")
    assert "chien" in admin_client.get("/dictionaries/french/words.txt").text
    assert "Olivier R." in licence_in_download(admin_client, "french")


def test_a_combination_has_the_notices_of_its_parents_once(admin_client):
    install_a_little_of("british")
    install_a_little_of("american")
    form = {"name": "Both", "first": "british", "operation": "union", "second": "american"}
    admin_client.post(f"{ADMIN}/combine/", form)
    press(admin_client, "confirm")
    assert licence_in_download(admin_client, "both").count(builtin.notices()["scowl"]) == 1


def test_an_upload_has_only_its_own_credit(client, publish):
    publish("λέξεις", "cat dog", downloadable=True, source="Tom & Ann", licence="MPL 2.0")
    licence = licence_in_download(client, "λέξεις")
    assert licence.strip() == "Λέξεις\n\nSource: Tom & Ann\nLicence: MPL 2.0"
    assert client.get("/dictionaries/λέξεις/words.txt")["Link"].isascii()


@pytest.mark.parametrize("file", ["words.zip", "licence.txt"])
def test_nothing_is_given_of_a_list_that_cannot_be_downloaded(client, small, publish, file):
    publish("secret", "zyzzyva", public=False)
    publish("kept", "zyzzyva", downloadable=False)
    assert [client.get(f"/dictionaries/{slug}/{file}").status_code for slug in ("kept", "secret")] == [404, 404]
