"""One port has one site."""

import socket
from contextlib import suppress

from tests.sites import wait_until


def test_of_two_started_together_on_one_port_one_listens_and_the_other_says_why(new_site):
    with new_site() as one, new_site() as other:
        other.port, other.url = one.port, one.url
        sites = [one.launch(workers=1), other.launch(workers=1)]
        wait_until(lambda: all("Tilewright is at" in site.output or site.process.poll() for site in sites))
        (refused,) = [site for site in sites if site.process.poll()]
        (listening,) = [site for site in sites if site is not refused]
        assert "Cannot listen" in refused.output

        listening.kill()
        wait_until(lambda: is_free(one.port))
        assert refused.start(workers=1).api("letters", letters="cat")["total"]


def is_free(port):
    with suppress(OSError), socket.create_server(("127.0.0.1", port)):
        return True
