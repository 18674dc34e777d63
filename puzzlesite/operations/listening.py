"""The port that a site listens on, and the connections that its workers hold."""

import os
import socket
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Thread
from typing import Any

import psutil

from puzzlesite.operations import workers
from puzzlesite.operations.transfers import PATIENCE

CONNECTIONS = 2_000  # A worker's. Any more wait to be accepted.
OTHER_FILES = 500  # Its database connections, indexes and uploads.
LONGEST_HEAD = 160 * 1024  # Two addresses of 64 KB, as a live page sends its own too, and the other headers.


@contextmanager
def claimed(host: str, port: int) -> Iterator[str]:
    """Keep every other site off a port, and give the host's address. Raises OSError if the port is taken.

    Granian shares a TCP port instead of failing, and listens only once the site is prepared. So the UDP port of that
    number is the lock: it holds across accounts and data folders, and the system frees it when its process dies.
    """
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    with socket.socket(family, socket.SOCK_DGRAM) as lock:
        lock.bind((host, port))
        if sys.platform != "win32":
            os.register_at_fork(after_in_child=lock.close)  # Or a child that outlived a kill would hold it.
        with socket.create_server((host, port), family=family) as probe:
            address = str(probe.getsockname()[0])
        yield address


def allow_connections() -> int:
    """Raise the limit on open files, which is often 256 or 1,024. Returns how many connections a worker can hold."""
    if sys.platform == "win32":
        return CONNECTIONS
    import resource

    wanted = CONNECTIONS + OTHER_FILES
    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    now, most = (wanted if limit == resource.RLIM_INFINITY else limit for limit in limits)
    allowed = min(wanted, most)
    if now < allowed:
        resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, limits[1]))
    return max(allowed - OTHER_FILES, allowed // 2)


def load_worker(target: str) -> Any:
    """Load a worker's application, and arrange for it to drop clients that stop reading."""
    application = workers.load(target)
    Thread(target=_drop_those_who_stop_reading, daemon=True).start()
    return application


def _drop_those_who_stop_reading() -> None:
    """Set Linux's timeout for writing, as Granian has none. Each connection takes it from the listening socket."""
    if sys.platform == "linux":
        with suppress(OSError, psutil.Error), socket.socket(fileno=os.dup(_wait_for_listener())) as listener:
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, PATIENCE * 1000)


def _wait_for_listener() -> int:
    """The descriptor of this worker's socket, which Granian opens once the application has loaded."""
    while True:
        for connection in psutil.Process().net_connections("tcp"):
            if connection.status == psutil.CONN_LISTEN:
                return connection.fd
        time.sleep(0.02)
