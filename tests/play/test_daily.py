import datetime
import re

import pytest
from django.utils import timezone

from puzzlesite.play.models import Daily
from tests.asking import kinds

pytestmark = pytest.mark.usefixtures("small")


def links_on(page):
    return re.findall(r'href="(/p/\w+/)"', page.text)


def test_a_day_has_one_puzzle_of_each_kind_and_keeps_it(client, publish):
    publish("small", "cat")
    assert "too few words" in client.get("/daily/2024-02-29/").text
    publish("small", "beggaring grab ngieg education")
    today = links_on(client.get("/daily/"))
    publish("small", "zebra")
    assert links_on(client.get(f"/daily/{timezone.localdate()}/")) == today
    assert len(today) == len(kinds("deals_games")) == Daily.objects.filter(date=timezone.localdate()).count()


def test_the_day_is_the_sites_own_and_future_days_are_shut(client, settings, monkeypatch):
    monkeypatch.setattr(timezone, "now", lambda: datetime.datetime(2025, 6, 1, 13, tzinfo=datetime.UTC))
    assert client.get("/daily/2025-06-02/").status_code == 404
    settings.TIME_ZONE = "Pacific/Auckland"
    assert [client.get(f"/daily/2025-06-0{day}/").status_code for day in (1, 2, 3)] == [200, 200, 404]
