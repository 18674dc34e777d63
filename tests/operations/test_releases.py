"""What each release stored opens whole. `tests/releases.py` says how the samples were made."""

import re

import pytest

from puzzlesite.dictionaries.builtin.installing import IN_BACKGROUND
from tests.releases import FORMAT_1, FORMAT_2, empty_site, replies_of, unpack
from tests.sites import Browser, assert_holds, fetch

FIRST, SECOND = replies_of(FORMAT_1), replies_of(FORMAT_2)


@pytest.fixture
def site(first_start, tmp_path):
    with empty_site(first_start, tmp_path) as site:
        yield site


def admin_page(site, replies, page):
    """As seen in the admin's session that the release left open."""
    return fetch(f"{site.url}/admin/{page}", headers={"Cookie": f"sessionid={replies['session']}"})[2].decode()


def assert_links_and_dictionaries_hold(site, replies, **paging):
    for code, link in replies["links"].items():
        assert_holds(site.api(f"puzzles/{code}"), link["puzzle"])
        assert_holds(site.api(f"puzzles/{code}/solution", **paging), link["solution"])
        assert [fetch(f"{site.url}/p/{code}/{page}")[0] for page in ("", "solution/")] == [200, 200]
    own = [each for each in site.api("dictionaries")["dictionaries"] if each["slug"] not in IN_BACKGROUND]
    assert_holds(own, replies["dictionaries"]["dictionaries"])


def assert_first_format_is_whole(site):
    assert_links_and_dictionaries_hold(site, FIRST)
    assert re.findall(r"/p/(\w+)/", fetch(f"{site.url}/daily/2026-12-25/")[2].decode())[:6] == FIRST["daily"]

    # That release could save a link that it could not open, and could delete its default dictionary.
    assert site.api(f"puzzles/{FIRST['overlong']}/solution")["anagrams"] == [["act"], ["cat"]]
    assert fetch(f"{site.url}/p/{FIRST['overlong']}/")[0] == 200
    assert re.search(rb"Club words\s+<small>default", fetch(f"{site.url}/dictionaries/")[2])


def test_a_first_format_data_folder_opens_whole(site):
    unpack(FORMAT_1, site)
    (site.data / "static" / "mine.txt").write_text("theirs")
    assert_first_format_is_whole(site.start(workers=1))

    assert "replaces the words of Famille (famille)" in admin_page(site, FIRST, "dictionaries/dictionary/draft/1/")
    assert "adds the dictionary Pets" in admin_page(site, FIRST, "dictionaries/dictionary/draft/2/")
    assert "keeper" in admin_page(site, FIRST, "auth/user/")
    assert (site.data / "static" / "mine.txt").read_text() == "theirs"


def test_a_first_format_backup_opens_whole(site):
    site.run("restore", FORMAT_1 / "backup.gz")
    assert_first_format_is_whole(site.start(workers=1))


def assert_each_list_is_as_open_as_it_was(site):
    """Club words is public with download off, Famille has download on, and Secret is hidden."""
    downloads = [fetch(f"{site.url}/dictionaries/{slug}/words.txt") for slug in ("club-words", "famille", "secret")]
    assert [status for status, _, _ in downloads] == [404, 200, 404]
    assert SECOND["download"] in downloads[1][2].decode()
    assert fetch(f"{site.url}/api/v1/letters?letters=zebra&dictionary=secret")[0] == 400
    route = f"puzzles/{SECOND['hidden_finder']['code']}"
    assert_holds(site.api(route), SECOND["hidden_finder"]["puzzle"])
    assert fetch(f"{site.url}/api/v1/{route}/solution")[0] == 403


def assert_dailies_hold(site):
    for day in SECOND["dailies"]:
        puzzles = site.api("daily", date=day["date"], language=day["language"])["puzzles"]
        codes = {each["kind"]: each["code"] for each in puzzles}
        for kind, code in day["codes"].items():
            assert_holds(site.api(f"puzzles/{code}")["params"], SECOND["daily_puzzles"][code])
            assert codes[kind] == code
            assert site.api("puzzles", site.api(f"puzzles/{code}"))["code"] != code


def assert_links_that_had_two_uses_keep_their_tables(site):
    twice, named = SECOND["daily_twice"], SECOND["named_then_daily"]
    assert_holds(site.api(f"puzzles/{twice['code']}/results"), twice["table"])
    assert_holds(site.api(f"puzzles/{named['code']}/results"), named["table_after"])

    def sees_blue(player):
        ending = {"finished": "1", "token": named["tokens"][player]}
        return "<bdi>Blue" in Browser().post(f"{site.url}/p/{named['code']}/", **ending).read().decode()

    assert (sees_blue("Red"), sees_blue("daily")) == (True, False)


def assert_rematches_lead_to_their_sequels(site):
    """A daily's sequel still opens, but each of its players is now dealt their own."""
    for code, sequel in SECOND["rematches"].items():
        reply = Browser().post(f"{site.url}/p/{code}/rematch/", form_page=f"{site.url}/play/")
        assert (reply.url == f"{site.url}/p/{sequel}/") == (code not in SECOND["daily_puzzles"])
        assert fetch(f"{site.url}/p/{sequel}/")[0] == 200


def assert_results_stand_until_their_players_remove_them(site):
    for code, posted in SECOND["tables"].items():
        route = f"puzzles/{code}/results"
        assert_holds(site.api(route), posted["table"])
        for token in posted["tokens"]:
            assert fetch(f"{site.url}/api/v1/{route}", {"token": token}, method="DELETE")[0] == 204
        assert site.api(route)["total"] == 0


def assert_second_format_is_whole(site):
    assert_links_and_dictionaries_hold(site, SECOND, limit=3)
    assert_each_list_is_as_open_as_it_was(site)
    assert_dailies_hold(site)
    assert_links_that_had_two_uses_keep_their_tables(site)
    assert_rematches_lead_to_their_sequels(site)
    assert_results_stand_until_their_players_remove_them(site)
    reply = Browser().post(f"{site.url}/admin/login/?next=/admin/", username="keeper", password="only for tests")
    assert reply.url == f"{site.url}/admin/"


def assert_the_room_plays_on(site):
    """Red has found a word in the second round, and Blue has yet to."""
    room = SECOND["room"]
    route = f"matches/{room['code']}"
    assert_holds(site.api(route), room["state"])
    assert fetch(f"{site.url}/r/{room['code']}/screen/")[0] == 200
    site.api(f"{route}/moves", {"token": room["players"]["Blue"], "move": "answer", "answer": room["unplayed"]})
    review = site.api(f"{route}/moves", {"token": room["host"], "move": "hurry"})
    scored = {each["name"]: each["answer"] for each in review["answers"] if each["valid"]}
    assert scored == room["answered"] | {"Blue": room["unplayed"]}


def test_a_second_format_data_folder_opens_whole(site):
    assert_second_format_is_whole(unpack(FORMAT_2, site).start(workers=1))
    assert_the_room_plays_on(site)
    assert "adds the dictionary Pets" in admin_page(site, SECOND, SECOND["draft"])
    for page, (entry,) in SECOND["history"].items():
        assert entry in admin_page(site, SECOND, page)


def test_a_second_format_backup_opens_whole(site):
    site.run("restore", FORMAT_2 / "backup.gz")
    assert_second_format_is_whole(site.start(workers=1))
