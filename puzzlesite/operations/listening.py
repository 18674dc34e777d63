"""The port that a site listens on, and the connections that its workers hold."""

import os
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def claimed(host: str, port: int) -> Iterator[str]:
    """Keep every other site off a port, and give the host's address. Raises OSError if the port is taken.

    Granian shares a TCP port instead of failing, and listens only once the site is prepared. So the UDP port of the same
    number serves as a lock: it holds across accounts and data folders, and the system frees it when its process dies.
    """
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    with socket.socket(family, socket.SOCK_DGRAM) as lock:
        lock.bind((host, port))
        if sys.platform != "win32":
            os.register_at_fork(after_in_child=lock.close)  # Or a child that outlived a kill would hold it.
        with socket.create_server((host, port), family=family) as probe:
            address = str(probe.getsockname()[0])
        yield address
