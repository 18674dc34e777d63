"""A real site with no proxy, and clients that are slow, stalled or send their bodies in chunks."""

import json
import re
import socket
import sys
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection
from selectors import EVENT_READ, DefaultSelector

import psutil
import pytest

from puzzlesite.operations.listening import allow_connections
from puzzlesite.operations.transfers import MOST_HELD
from tests.sites import Browser, fetch, in_pieces, wait_until

PASSWORD = "only for tests"
PUZZLE = {"kind": "numbers", "params": {"tiles": "1 2", "target": "3"}}
POST = b"POST /api/v1/puzzles HTTP/1.1\r\nHost: localhost\r\n"
STALLS = {
    "half a body": POST + b"Content-Length: 100\r\n\r\n{",
    "half a chunked body": POST + b"Transfer-Encoding: chunked\r\n\r\n1\r\n{\r\n",
    "half the headers": POST,
    "nothing": b"",
}
# More than the sockets of both ends can hold.
DOWNLOADS = b"GET /dictionaries/british/words.txt HTTP/1.1\r\nHost: localhost\r\n\r\n" * 4
UPLOAD_PAGE = "/admin/dictionaries/dictionary/add/"


@pytest.fixture(scope="module")
def site(new_site):
    """It starts with macOS's small limit on open files. The tests need a larger one too."""
    allow_connections()
    with new_site() as site:
        if sys.platform != "win32":
            site.program = "sh", "-c", 'ulimit -Sn 256 && exec "$0" "$@"', *site.program
        site.make_admin(PASSWORD)
        yield site.start(workers=1)


@pytest.fixture
def admin(site):
    (admin := Browser()).post(f"{site.url}/admin/login/?next=/admin/", username="admin", password=PASSWORD)
    return admin


@pytest.fixture
def connect(site):
    """Opens a connection that sends something and then waits. It has little room for a reply."""
    with ExitStack() as stack:

        def connect(sent):
            client = stack.enter_context(socket.socket())
            client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
            client.settimeout(90)
            client.connect(("127.0.0.1", site.port))
            with suppress(ConnectionError):
                client.sendall(sent)
            return client

        yield connect


def post(port, body, route="/api/v1/puzzles"):
    with closing(HTTPConnection("127.0.0.1", port, timeout=20)) as connection:
        with suppress(ConnectionError):  # A refusal does not wait for the rest.
            connection.request("POST", route, body)
        reply = connection.getresponse()
        return reply.status, json.loads(reply.read())


def assert_others_are_served(site):
    """With less patience than the site has, so that it cannot pass by outwaiting those who stall."""
    assert post(site.port, json.dumps(PUZZLE))[1]["code"]
    assert fetch(f"{site.url}/healthz")[0] == 200


def worker_of(site):
    return max(psutil.Process(site.process.pid).children(), key=psutil.Process.num_threads)


@pytest.mark.parametrize("sent", STALLS.values(), ids=STALLS)
def test_hundreds_who_stall_hold_up_nobody(site, connect, sent):
    for _ in range(1_100):
        connect(sent)
    assert_others_are_served(site)


def test_those_who_read_no_reply_hold_up_nobody(site, connect):
    for _ in range(60):
        assert connect(DOWNLOADS).recv(12) == b"HTTP/1.1 200"
    assert_others_are_served(site)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux ends a connection whose reply is not read")
def test_whoever_stalls_is_dropped(site, connect):
    clients = [connect(sent) for sent in (*STALLS.values(), DOWNLOADS)]
    ports = {client.getsockname()[1] for client in clients}
    assert [client.recv(12) for client in clients[:-1]] == [b"HTTP/1.1 408", b"HTTP/1.1 408", b"", b""]
    worker = worker_of(site)
    wait_until(lambda: ports.isdisjoint(each.raddr.port for each in worker.net_connections() if each.raddr), 90)


def test_large_bodies_that_stall_take_bounded_memory(site, connect):
    before = worker_of(site).memory_info().rss
    clients = [connect(POST + b"Content-Length: 999999\r\n\r\n" + bytes(999_000)) for _ in range(500)]
    with DefaultSelector() as answered:
        for client in clients:
            answered.register(client, EVENT_READ)
        wait_until(lambda: len(answered.select(0)) >= 500 - MOST_HELD // 999_000, 20)  # All that do not fit.
        assert answered.select(0)[0][0].fileobj.recv(12) == b"HTTP/1.1 408"
    assert post(site.port, json.dumps(PUZZLE).ljust(900_000))[1]["code"]
    # Freed memory goes back once a second. The bodies that are kept would stall for far longer than this wait.
    wait_until(lambda: worker_of(site).memory_info().rss - before < 350_000_000, 5)


def test_a_chunked_body_is_read_under_the_usual_limit(site):
    puzzle = json.dumps(PUZZLE).encode()
    assert post(site.port, in_pieces(puzzle.ljust(1_000_000)))[1]["code"] == site.api("puzzles", PUZZLE)["code"]
    status, reply = post(site.port, in_pieces(puzzle.ljust(1_000_001)))
    assert (status, [*reply]) == (413, ["error"])


def test_a_visitors_large_body_is_refused_before_it_is_sent(connect):
    assert connect(POST + b"Content-Length: 90000000\r\n\r\n").recv(12) == b"HTTP/1.1 413"


def test_a_chunked_body_that_is_cut_short_is_not_acted_on(site, connect):
    puzzle = {"kind": "numbers", "params": {"tiles": "4 5", "target": "9"}}
    body = json.dumps(puzzle).encode()
    client = connect(POST + b"Transfer-Encoding: chunked\r\n\r\n%x\r\n%b\r\nno size\r\n" % (len(body), body))
    assert client.recv(12) in (b"", b"HTTP/1.1 400", b"HTTP/1.1 408")
    assert post(site.port, body)[0] == 201


def test_a_chunked_form_is_read(site):
    reply = Browser().post(f"{site.url}/letters/save/", form_page=f"{site.url}/play/", chunked=True, letters="chunk")
    assert site.api(f"puzzles/{re.search('/p/([^/]+)', reply.url)[1]}")["kind"] == "letters"


@pytest.mark.parametrize("chunked", [False, True])
def test_an_admins_upload_may_be_large(site, admin, chunked):
    words = "cat\n" + f"{' ' * 99}\n" * 20_000 + "dog"
    draft = admin.post(site.url + UPLOAD_PAGE, words, chunked=chunked, name="Large").url
    wait_until(lambda: "Words kept" in admin.get(draft), 60)
    assert "2 words" in admin.get(draft)


@pytest.mark.parametrize("chunked", [False, True])
def test_an_admins_upload_has_a_limit_too(site, admin, chunked):
    with pytest.raises(OSError, match="413") as refusal:
        admin.post(site.url + UPLOAD_PAGE, "a" * 110_000_000, chunked=chunked, name="Too large")
    assert b"100 MB" in refusal.value.read()
