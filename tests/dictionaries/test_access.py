"""A dictionary is private, for staff alone, until its admin makes it public."""

import pytest

from puzzlesite.dictionaries.models import Dictionary
from tests.dictionaries.uploading import ADMIN, press, run, upload
from tests.sites import FRAGMENT

pytestmark = pytest.mark.usefixtures("unranked", "small")

WAYS_TO_READ = [
    "/api/v1/finder?pattern=*&dictionary=club",
    "/finder/?pattern=*&dictionary=club",
    "/?q=z*&dictionary=club",
    "/api/v1/letters?letters=euqrabez&dictionary=club",
    "/dictionaries/club/words.txt",
    "/dictionaries/club/any/define/?word=ZEBRE",
    "/dictionaries/?word=ZEBRE",
]


def ways_open_to(client):
    return [way for way in WAYS_TO_READ if "zèbre" in client.get(way).text]


def test_an_upload_is_private_and_staff_can_solve_with_it(client, admin_client):
    assert "read every word" in upload(admin_client, "zèbre".encode()).text
    assert "It is private" in press(admin_client, "confirm").text
    assert (ways_open_to(client), ways_open_to(admin_client)) == ([], WAYS_TO_READ)
    assert "Club (private)" in admin_client.get("/letters/").text
    assert "Club" not in client.get("/letters/").text


def test_a_tick_in_the_preview_makes_it_public_and_outlasts_a_new_reading(client, admin_client):
    page = upload(admin_client, "zèbre".encode()).request["PATH_INFO"]
    assert "checked" in admin_client.post(page, {"language": "fr", "public": "on"}, headers=FRAGMENT).text
    assert "which anyone can read" in press(admin_client, "confirm", public="on").text
    assert ways_open_to(client) == WAYS_TO_READ


def test_the_command_makes_it_public_only_when_told_to(client, tmp_path):
    (file := tmp_path / "list").write_text("zèbre", "utf-8")
    command = "import_words", file, "--name", "Club", "--language", "fr"
    assert "add --public" in run(*command)
    assert (ways_open_to(client), "zèbre" in run("solve", "finder", "*", "dictionary=club")) == ([], True)
    assert "anyone can read every word" in run(*command, "--public")
    assert "It is public" in run(*command)
    assert ways_open_to(client) == WAYS_TO_READ


def test_a_new_edition_of_a_public_dictionary_says_who_will_read_it(admin_client):
    assert "is public, so anyone will be able to read every word" in upload(admin_client, b"chat", name="Small").text


def test_an_account_that_is_not_staff_is_any_visitor(client, django_user_model, publish):
    publish("club", "zèbre", "fr", public=False)
    client.force_login(django_user_model.objects.create_user("member"))
    assert ways_open_to(client) == []


def test_no_shared_cache_keeps_what_staff_are_shown(admin_client, publish):
    digest = publish("club", "zèbre", "fr", public=False).digest
    for way in *WAYS_TO_READ, f"/dictionaries/club/{digest[:8]}/define/?word=zebre", "/api/v1/dictionaries":
        assert "private" in (policy := admin_client.get(way)["Cache-Control"])
        assert "public" not in policy


def test_a_private_list_is_never_a_default_nor_a_days_dictionary(admin_client, publish):
    publish("club", "tas rat art eau une sel les", "fr", public=False)
    day = admin_client.get("/api/v1/daily?language=fr").json()["puzzles"]
    assert admin_client.get(f"/api/v1/puzzles/{day[0]['code']}").json()["dictionary"]["slug"] == "small"
    Dictionary.objects.update(public=False, is_default=False)
    assert admin_client.get("/api/v1/letters?letters=tas").status_code == 400


def test_a_download_that_was_off_stays_off_until_its_admin_offers_it(client, admin_client, publish):
    page = f"{ADMIN}/{publish('club', 'cat', downloadable=False).dictionary_id}/change/"
    statuses = []
    for ticks in {}, {"downloadable": "on"}, {}:
        admin_client.post(page, {"name": "Club", "public": "on", **ticks})
        statuses.append(client.get("/dictionaries/club/words.txt").status_code)
    assert statuses == [404, 200, 200]
    assert "downloadable" not in admin_client.get(page).text
