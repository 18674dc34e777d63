import datetime
import re

import pytest
from django.db import OperationalError, connection
from django.utils import timezone

from puzzlesite.play.models import Daily, PostedResult
from tests.asking import kinds

pytestmark = pytest.mark.usefixtures("small")


def links_on(page):
    return re.findall(r'href="(/p/\w+/)"', page.text)


def test_a_day_has_one_puzzle_of_each_kind_and_keeps_it(client, publish):
    publish("small", "cat")
    assert "too few words" in client.get("/daily/2024-02-29/").text
    publish(
        "small",
        "beggaring grab ngieg education trailing rail tail ant ten net tea eat toe one silent listen dormant mordant",
    )
    today = links_on(client.get("/daily/"))
    publish("small", "zebra")
    assert links_on(client.get(f"/daily/{timezone.localdate()}/")) == today
    assert len(today) == len(kinds("deals_games")) == Daily.objects.filter(date=timezone.localdate()).count()


def test_a_day_is_open_once_it_has_begun_anywhere(client, monkeypatch):
    def statuses(hour):
        monkeypatch.setattr(timezone, "now", lambda: datetime.datetime(2025, 6, 1, hour, tzinfo=datetime.UTC))
        pages = [client.get(f"/daily/2025-06-0{day}/").status_code for day in (1, 2, 3)]
        assert pages == [client.get(f"/api/v1/daily?date=2025-06-0{day}").status_code for day in (1, 2, 3)]
        return pages

    assert (statuses(9), statuses(10)) == ([200, 404, 404], [200, 200, 404])


def test_today_is_the_players_if_they_say_and_otherwise_the_sites(client, settings, monkeypatch):
    monkeypatch.setattr(timezone, "now", lambda: datetime.datetime(2025, 6, 1, 13, tzinfo=datetime.UTC))
    assert 'data-date="2025-06-02"' in client.get("/daily/?today=2025-06-02").text
    assert 'data-date="2025-06-01"' in client.get("/daily/?today=2030-01-01").text
    settings.TIME_ZONE = "Pacific/Auckland"
    assert client.get("/api/v1/daily").json()["date"] == "2025-06-02"


def test_the_api_gives_the_pages_puzzles(client):
    day = client.get("/api/v1/daily?date=2024-02-29").json()
    assert [each["url"].removeprefix("http://testserver") for each in day["puzzles"]] == links_on(
        client.get("/daily/2024-02-29/")
    )
    assert client.get("/api/v1/daily?date=soon").json()["error"]["field"] == "date"


def test_a_daily_game_says_so_and_enters_its_player_once_with_no_name(client):
    code = client.get("/api/v1/daily?date=2024-02-29").json()["puzzles"][0]["code"]
    assert re.search(r"Daily Letters\s+<small>29 February 2024", client.get(f"/p/{code}/").text)
    ending = {"finished": "1", "token": "t" * 20, "name": "Red"}
    for _ in range(2):
        page = client.post(f"/p/{code}/", ending).text
    assert all(text in page for text in ["Your place: 1 of 1 player", "Tilewright daily Letters, 29 February 2024"])
    assert PostedResult.objects.get().name == ""
    client.post(f"/p/{code}/", ending | {"move": "remove"})
    client.post(f"/p/{code}/", ending | {"posted": "1"})
    assert not PostedResult.objects.exists()


def test_a_daily_is_finished_on_a_full_disk_and_joins_the_table_later(client):
    def full(execute, sql, *rest):
        if sql.startswith("INSERT"):
            raise OperationalError("database or disk is full")
        return execute(sql, *rest)

    page, ending = links_on(client.get("/daily/"))[0], {"finished": "1", "token": "t" * 20}
    with connection.execute_wrapper(full):
        reply = client.post(page, ending)
    assert (reply.status_code, PostedResult.objects.count()) == (200, 0)
    assert all(text in reply.text for text in ["You missed", "cannot change the table", "&quot;putOff&quot;: true"])
    assert "Your place: 1 of 1" in client.post(page, ending).text


def tiles_by_day(client, kind, days):
    def tiles(day):
        puzzles = client.get("/api/v1/daily", {"date": day}).json()["puzzles"]
        code = next(each["code"] for each in puzzles if each["kind"] == kind)
        return "".join(sorted(next(iter(client.get(f"/api/v1/puzzles/{code}").json()["params"].values()))))

    return [tiles(day) for day in days]


def test_no_daily_repeats_while_the_list_has_another_and_then_the_furthest_does(client, publish):
    publish("small", "dormant mordant players parsley teacher cheater silent listen")
    days = ["2024-03-10", "2024-03-01", "2023-01-01", "2024-03-20", "2024-03-11"]
    *different, repeated = tiles_by_day(client, "anagrams", days)
    assert (len(set(different)), repeated) == (4, different[2])
