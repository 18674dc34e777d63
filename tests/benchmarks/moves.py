"""A move late in a long game, beside another player's first move in it. One worker judges them all."""

import re
import time
from urllib.parse import urlencode

from tests.benchmarks.bench import against, duration, median_ratio, medians, row
from tests.benchmarks.serving import LIVE, Client

FOUND, TURNS, GAMES = 200, 10, 10
FORM = {"Content-Type": "application/x-www-form-urlencoded"}


def moves(bench):
    with bench.settled_site() as site:
        turns = [turn for _ in range(GAMES) for turn in play(bench, site)]
    first, late = map(duration, medians(turns))
    row("a move of Boggle", f"with {FOUND} found", "the first", "ratio", "at most")
    row("on a dense 4 × 4", late, first, *against(median_ratio(turns), 1.5, 1))


def play(bench, site):
    """One player sends words one at a time, as the page does. Then their moves take turns with newcomers' first."""
    words = []
    while len(words) < FOUND + 2 * TURNS:
        (board,) = bench.dense_boards(1)
        words = [each["word"] for each in site.api("boggle", board=board, limit=5_000)["words"]]
    bench.rng.shuffle(words)
    code, client = site.api("puzzles", {"kind": "boggle", "params": {"board": board}})["code"], Client(site)
    token = re.search(r'csrfmiddlewaretoken" value="(\w+)', client.get(f"/p/{code}/", {})[1].decode())[1]
    headers = LIVE | FORM | {"Cookie": f"csrftoken={token}", "X-CSRFToken": token}

    def move(tried):
        began = time.perf_counter()
        client.connection.request("POST", f"/p/{code}/", urlencode({"tried": "\n".join(tried)}), headers)
        reply = client.connection.getresponse()
        assert (reply.status, bool(reply.read())) == (200, True)
        return time.perf_counter() - began

    for count in range(1, FOUND + 1):
        move(words[:count])
    return [(move([words.pop()]), move(words[: FOUND + turn + 1])) for turn in range(TURNS)]
