"""The documented nginx logs no code of a link or a room."""

import socket
from types import SimpleNamespace

import pytest

from tests.cluster.conftest import proxy
from tests.sites import free_port

pytestmark = pytest.mark.cluster

LINK, ROOM = "abcdefghjkmn", "BCDFGH"
ADDRESSES = f"/p/{LINK}/", f"/api/v1/puzzles/{LINK}", f"/r/{ROOM}/screen/", f"/r/?code={ROOM}", "/admin/dictionaries/"
HEADERS = (
    "Host: tiles.example",
    "Host: another.example",
    "Host: tiles.example\r\nContent-Length: 900000000",
    "Host: tiles.example\r\nContent-Length: malformed",
    "No-Host: at all",
)


def status_of(port, address, headers):
    request = f"GET {address} HTTP/1.1\r\nReferer: https://tiles.example/p/{LINK}/\r\n{headers}\r\n\r\n"
    with socket.create_connection(("127.0.0.1", port)) as client:
        client.sendall(request.encode())
        return client.recv(12).split()[1].decode()


def test_no_code_is_logged_on_either_port_whatever_goes_wrong(tmp_path):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        site_that_is_down = SimpleNamespace(port=unheard.getsockname()[1])
        ports = free_port(), free_port()
        with proxy(tmp_path, [site_that_is_down], ports[0], tls=False, plain_port=ports[1]):
            statuses = [status_of(port, address, each) for port in ports for address in ADDRESSES for each in HEADERS]
    assert set(statuses) == {"301", "400", "413", "502"}
    logs = {log.name: log.read_text() for log in tmp_path.glob("*.log")}
    assert [name for name, text in logs.items() if LINK in text or ROOM in text] == []
    assert len(logs["tilewright.log"].splitlines()) == len(statuses)
