import gzip
import json
import re
from concurrent.futures import ThreadPoolExecutor
from itertools import product

import psycopg
import pytest

from puzzlesite.operations.workers import CONNECTIONS
from tests.asking import kinds
from tests.cluster.conftest import proxy
from tests.long_input import addresses
from tests.sites import FRAGMENT, ROOT, Browser, Players, Saver, Site, fetch, free_port, wait_until

pytestmark = pytest.mark.cluster


def test_an_upload_is_previewed_and_published_through_the_proxy_and_live_on_both_nodes(nodes, tmp_path):
    def publish(words):
        """The proxy takes the nodes in turn, so each step is on another than the last."""
        draft = admin.post(f"{url}/admin/dictionaries/dictionary/add/", words, name="Famille", language="fr").url
        wait_until(lambda: "Words kept" in admin.get(draft), 60)
        assert all("Words kept" in admin.get(draft) for _ in nodes)
        confirmed = admin.post(draft, confirm="1", attempt="1", language="fr", public="on")
        assert "Famille now has" in confirmed.read().decode()

    def best_words():
        route = "/api/v1/letters?letters=eremp&dictionary=famille"
        wait_until(lambda: all(fetch(node.url + route)[0] == 200 for node in nodes), 60)
        return [json.loads(fetch(node.url + route)[2])["words"][0]["word"] for node in nodes]

    nodes[0].make_admin("only for tests")
    with proxy(tmp_path, nodes, free_port(), tls=False) as url:
        (admin := Browser()).post(f"{url}/admin/login/?next=/admin/", username="admin", password="only for tests")
        publish("\n".join(["mère", *map("".join, product("abcdfgh", repeat=6)), *["mère"] * 100_000]))
        assert best_words() == ["mère"] * 2
        edition = nodes[0].api("letters", letters="mere", dictionary="famille")["dictionary"]["edition"]
        large = [list(node.data.rglob(f"*{edition}*.index")) for node in nodes]
        assert [len(files) for files in large] == [1, 1]
        publish("père\nfils")
        assert best_words() == ["père"] * 2
    assert [path for files in large for path in files if path.exists()] == []


def test_the_longest_input_passes_the_proxy_and_marks_no_node_down(nodes, tmp_path):
    with proxy(tmp_path, nodes, port := free_port(), tls=False) as url:
        for address in addresses():
            live = FRAGMENT | {"HX-Current-URL": url + address}
            assert [fetch(url + address, headers=headers)[0] for headers in ({}, live)] == [200, 200], address[:40]
        assert fetch(f"http://[::1]:{port}/healthz")[0] == 200
    # Each line ends with the status from every node that its request was tried on.
    lines = (tmp_path / "tilewright.log").read_text().splitlines()
    assert {line.split(maxsplit=6)[-1] for line in lines} == {"200", "302"}


def test_a_busy_worker_keeps_to_its_share_of_the_connections(nodes, postgres):
    routes = ["/api/v1/letters?letters=cat", "/api/v1/anagrams?phrase=abcdefghilmnoprstuaeioteras&max_words=9"]
    with psycopg.connect(postgres.url, autocommit=True) as database, ThreadPoolExecutor(24) as pool:
        asked = [(n % 6 == 5, pool.submit(fetch, nodes[0].url + routes[n % 6 == 5])) for n in range(240)]
        others = (
            "SELECT count(*) FROM pg_stat_activity WHERE backend_type = 'client backend' AND pid <> pg_backend_pid()"
        )
        assert {reply.result()[0] for costly, reply in asked if not costly} == {200}
        for node in nodes:
            list(pool.map(fetch, [node.url + routes[0]] * 100))
        assert len(nodes) < database.execute(others).fetchone()[0] <= len(nodes) * CONNECTIONS
    assert f"4 × {CONNECTIONS} = {4 * CONNECTIONS}" in (ROOT / "docs/deploy.md").read_text("utf-8")


def test_a_link_and_a_daily_from_one_node_open_on_the_other(nodes):
    one, other = nodes
    code = one.api("puzzles", {"kind": "boggle", "params": {"board": "qite"}})["code"]
    assert other.api(f"puzzles/{code}/solution") == one.api("boggle", board="qite")
    first, second = (re.findall(r"/p/\w+/", Browser().get(f"{node.url}/daily/")) for node in nodes)
    assert (first, len(first)) == (second, len(kinds("deals_games")))


def test_the_rate_limit_is_shared(nodes):
    visitor = {"X-Forwarded-For": "192.0.2.1"}
    statuses = [fetch(f"{nodes[turn % 2].url}/admin/login/", {}, visitor)[0] for turn in range(8)]
    assert [status == 429 for status in statuses] == [False] * 6 + [True] * 2


def test_killing_a_node_under_load_loses_no_confirmed_save(nodes, tmp_path):
    with proxy(tmp_path, nodes, free_port(), tls=False) as url, Saver(url) as saver:
        wait_until(lambda: len(saver.codes) > 50)
        nodes[0].kill()
        wait_until(lambda: len(saver.codes) > 150)
    saver.assert_all_open_on(nodes[0].start(workers=1))


def test_moves_on_both_nodes_at_once_all_count_and_losing_one_loses_none(nodes):
    urls = [node.url for node in nodes]
    (calm := Players(nodes[0])).play(urls)
    (cut_off := Players(nodes[0])).play(urls, nodes[0].kill)
    assert 80 < len(cut_off.heard) < len(calm.heard) == 160
    calm.assert_all_count_on(nodes[1])
    cut_off.assert_all_count_on(nodes[1])
    nodes[0].start(workers=1)


def test_without_redis_the_site_keeps_solving(nodes, redis):
    redis.stop()
    assert all(node.api("letters", letters="cat")["total"] for node in nodes)
    assert "counts for itself" in nodes[1].output
    redis.start()


def test_when_the_database_comes_back_the_site_recovers(nodes, postgres):
    postgres.stop()
    replies = [fetch(nodes[1].url + route) for route in ("/healthz", "/api/v1/letters?letters=cat", "/letters/")]
    assert [(status, headers["Retry-After"]) for status, headers, _ in replies] == [(503, "5")] * 3
    postgres.start()
    wait_until(nodes[1].is_up)
    assert all(node.api("letters", letters="cat")["total"] for node in nodes for _ in range(10))


def test_a_backup_moves_from_postgresql_to_sqlite_and_back(nodes, tmp_path):
    def rows(site, name):
        site.run("backup", tmp_path / name)
        # Times are kept to the millisecond, and Django writes a whole second in two ways.
        text = gzip.decompress((tmp_path / name).read_bytes()).replace(b".000Z", b"Z")
        return [json.loads(line) for line in text.splitlines()[:-1]]

    code = nodes[0].api("puzzles", {"kind": "letters", "params": {"letters": "backup"}})["code"]
    original, sqlite = rows(nodes[0], "first"), Site(tmp_path / "data")
    sqlite.run("restore", tmp_path / "first")
    assert rows(sqlite, "second") == original
    nodes[0].run("restore", tmp_path / "second", "--replace")
    assert rows(nodes[1], "third") == original
    assert nodes[1].api(f"puzzles/{code}/solution") == nodes[0].api("letters", letters="backup")
    assert nodes[1].api("puzzles", {"kind": "letters", "params": {"letters": "afterwards"}})["code"]


def test_https_behind_the_documented_proxy(new_site, tmp_path):
    public = f"https://localhost:{(port := free_port())}"
    with new_site(TILEWRIGHT_PUBLIC_URL=public) as site, proxy(tmp_path, [site.start()], port, tls=True):
        site.make_admin("only for tests")
        reply = Browser().post(f"{public}/admin/login/?next=/admin/", username="admin", password="only for tests")
        assert (reply.url, "Log out" in reply.read().decode()) == (f"{public}/admin/", True)
        assert "max-age" in reply.headers["Strict-Transport-Security"]
        assert fetch(f"{site.url}/healthz", headers={"Host": "elsewhere.example"})[0] == 400
