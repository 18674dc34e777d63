"""A move late in a long game, beside that game's first."""

import re
import time
from statistics import median
from urllib.parse import urlencode

from tests.benchmarks.bench import against, duration, row, timed
from tests.benchmarks.serving import LIVE, Client

FOUND, GAMES = 200, 30
FORM = {"Content-Type": "application/x-www-form-urlencoded"}


def moves(bench):
    with bench.settled_site() as site:
        games = [play(site, board, bench.rng) for board in bench.dense_boards(GAMES + 1)][1:]
    first, late = (duration(median(column)) for column in zip(*games, strict=True))
    row("a move of Boggle", f"with {FOUND} found", "the first", "ratio", "at most")
    row("on a dense 4 × 4", late, first, *against(median(late / first for first, late in games), 1.5, 1))


def play(site, board, rng):
    """Open a new link, and send its words one at a time as the page does."""
    code = site.api("puzzles", {"kind": "boggle", "params": {"board": board}})["code"]
    words = [each["word"] for each in site.api("boggle", board=board, limit=5_000)["words"]]
    words, client = rng.sample(words, FOUND + 1), Client(site)
    page = client.get(f"/p/{code}/", {})[1].decode()
    token = re.search(r'csrfmiddlewaretoken" value="(\w+)', page)[1]
    headers = LIVE | FORM | {"Cookie": f"csrftoken={token}", "X-CSRFToken": token}

    def move(count):
        client.connection.request("POST", f"/p/{code}/", urlencode({"tried": "\n".join(words[:count])}), headers)
        reply = client.connection.getresponse()
        assert (reply.status, bool(reply.read())) == (200, True)

    times = [timed(lambda count=count: move(count), time.perf_counter)[0] for count in range(1, FOUND + 2)]
    return times[0], times[-1]
