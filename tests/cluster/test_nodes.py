import gzip
import json
import re
import ssl
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, HTTPSHandler, ProxyHandler, Request, build_opener

import pytest

from solvers.catalog import KINDS
from tests.cluster.conftest import proxy
from tests.sites import Saver, Site, fetch, free_port, wait_until

pytestmark = pytest.mark.cluster


class Browser:
    """Keeps its cookies and fills in CSRF tokens. Cookies ignore ports, so one login serves both nodes."""

    def __init__(self):
        self.opener = build_opener(
            ProxyHandler({}), HTTPCookieProcessor(), HTTPSHandler(context=ssl._create_unverified_context())
        )

    def get(self, url):
        return self.opener.open(url).read().decode()

    def post(self, url, file=None, **form):
        form["csrfmiddlewaretoken"] = re.search(r'csrfmiddlewaretoken" value="(\w+)', self.get(url))[1]
        headers, body = {"Origin": re.match(r"\w+://[^/]+", url)[0]}, urlencode(form)
        if file:
            headers["Content-Type"] = "multipart/form-data; boundary=X"
            parts = {f'name="{name}"': text for name, text in form.items()} | {'name="file"; filename="a"': file}
            body = (
                "".join(f"--X\r\nContent-Disposition: form-data; {n}\r\n\r\n{t}\r\n" for n, t in parts.items())
                + "--X--"
            )
        return self.opener.open(Request(url, body.encode(), headers))


def test_an_upload_through_one_node_is_previewed_and_live_on_the_other(nodes):
    one, other = nodes
    one.make_admin("only for tests")
    (admin := Browser()).post(f"{one.url}/admin/login/?next=/admin/", username="admin", password="only for tests")
    draft = admin.post(f"{one.url}/admin/dictionaries/dictionary/add/", "mère\npère", name="Famille", language="fr").url
    draft = draft.replace(one.url, other.url)
    wait_until(lambda: "Words kept" in admin.get(draft), 60)
    admin.post(draft, confirm="1", attempt="1", language="fr")
    assert [node.api("letters", letters="erem", dictionary="famille")["words"][0]["word"] for node in nodes] == [
        "mère"
    ] * 2


def test_a_link_and_a_daily_from_one_node_open_on_the_other(nodes):
    one, other = nodes
    code = one.api("puzzles", {"kind": "boggle", "params": {"board": "qite"}})["code"]
    assert other.api(f"puzzles/{code}/solution") == one.api("boggle", board="qite")
    first, second = (re.findall(r"/p/\w+/", Browser().get(f"{node.url}/daily/")) for node in nodes)
    assert (first, len(first)) == (second, len(KINDS))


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
        return [json.loads(line) for line in gzip.decompress((tmp_path / name).read_bytes()).splitlines()]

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
