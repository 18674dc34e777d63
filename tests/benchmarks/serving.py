"""A real site on loopback: its pages' latency, its memory and its imports."""

import gzip
import re
import subprocess
import time
from contextlib import suppress
from http.client import HTTPConnection
from pathlib import Path
from statistics import median, quantiles
from urllib.parse import urlencode

import psutil

from solvers.catalog import KINDS
from solvers.dominoes.notation import write_tiles
from solvers.dominoes.tile import whole_set
from tests.benchmarks.bench import against, duration, need, row, timed
from tests.wordle.plain import colours

LIVE = {"HX-Request-Type": "partial", "Accept-Encoding": "gzip"}


def ordinary(bench, kind):
    rng = bench.rng
    word, (guess, answer) = rng.choice(bench.words), rng.sample(bench.five_letter_words, 2)
    params = {
        "letters": {"letters": bench.rack()},
        "conundrum": {"letters": bench.rack()},
        "anagrams": {"phrase": bench.rack(rng.randint(9, 14))},
        "finder": {"pattern": "".join(rng.choice([letter, "?", "?"]) for letter in word)},
        "wordle": {"guesses": f"{guess} {colours(guess, answer)}"},
        "honeycomb": {"letters": "".join(rng.sample("aeiou", 2) + rng.sample("bcdfghlmnprt", 5))},
        "letterbox": {"sides": "".join(rng.sample(rng.sample("aeiou", 4) + rng.sample("bcdfghklmnprstwy", 8), 12))},
        "numbers": {"tiles": " ".join(map(str, bench.selection())), "target": rng.randint(101, 999)},
        "boggle": {"board": bench.boards(1)[0]},
        "dominoes": {"tiles": write_tiles(rng.sample(whole_set(12), 15)), "mode": rng.choice(["loop", "train"])},
    }
    return f"/{kind}/?{urlencode(params.get(kind, KINDS[kind].example))}"


class Client:
    def __init__(self, site, address="127.0.0.1"):
        self.connection = HTTPConnection("127.0.0.1", site.port, source_address=(address, 0))

    def get(self, path, headers=LIVE):
        self.connection.request("GET", path, headers=headers)
        reply = self.connection.getresponse()
        return reply.status, reply.read()

    def time(self, path):
        seconds, (status, _) = timed(lambda: self.get(path), time.perf_counter)
        assert status == 200, (path, status)
        return seconds


def flood(bench, site, paths, connections, seconds):
    """Ask for each path once. Gives the answers a second, the count of refusals and the 99th percentile."""
    script = [
        f'next_path = io.lines("{bench.file("paths", paths)}")',
        "request = function() return wrk.format(nil, next_path()) end",
    ]
    command = [need("wrk", "wrk"), "-t1", f"-c{connections}", f"-d{seconds}s", "--latency"]
    command += ["-s", bench.file("each.lua", script), *(f"-H{name}: {value}" for name, value in LIVE.items())]
    report = subprocess.check_output([*command, site.url], text=True)
    asked, slow = (re.search(pattern, report)[1] for pattern in (r"(\d+) requests in", r"99%\s+(\S+)"))
    refused = sum(map(int, re.findall(r"3xx responses: (\d+)", report)))
    assert int(asked) < len(paths)
    return (int(asked) - refused) / seconds, refused, slow


def p95(times):
    return quantiles(times, n=20)[-1]


def pages(bench):
    with bench.settled_site() as site:
        client = Client(site)
        row("a live fragment", "95th percentile", "/healthz, median", "ratio", "at most")
        for kind in KINDS:
            times = [(client.time(ordinary(bench, kind)), client.time("/healthz")) for _ in range(330)][30:]
            slow, health = p95([pair[0] for pair in times]), median(pair[1] for pair in times)
            row(kind, duration(slow), duration(health), *against(slow / health, 20, 8))

        page = client.get(ordinary(bench, "boggle"), {"Accept-Encoding": "gzip"})[1]
        assets = set(re.findall(r'"(/static/[^"#]+)', gzip.decompress(page).decode()))
        row(
            "a first visit, compressed", f"{(len(page) + sum(len(client.get(url)[1]) for url in assets)) / 1000:.0f} KB"
        )
        worker = max((child.memory_full_info() for child in psutil.Process(site.process.pid).children()), key=max)
        row("the larger worker", f"{worker.rss / 1e6:.0f} MB resident", f"{worker.uss / 1e6:.0f} MB its own")


def imports(bench):
    (site := bench.site).run("add_builtins")
    row("import_words, start to finish", "time", "peak memory")
    row("the command's own start", duration(timed(lambda: site.run("import_words", "--help"), time.perf_counter)[0]))
    english = bench.file("english", bench.rng.sample([word + s for word in bench.words for s in ("", "er")], 280_000))
    if not (polish := Path("/usr/share/dict/polish")).exists():
        raise SystemExit("This benchmark needs a Polish list: apt-get install wpolish")
    for name, file, language in [
        ("280,000 words", english, "en"),
        ("hunspell-es", "/usr/share/hunspell/es_ES.dic", "es"),
        ("wpolish", polish, "pl"),
    ]:
        command = [*site.program, "import_words", file, "--name", name, "--language", language, "--public"]
        began, peak = time.perf_counter(), 0
        with psutil.Popen(command, env=site.environment, stdout=subprocess.DEVNULL) as process:
            while process.poll() is None:
                with suppress(psutil.Error):
                    peak = max(peak, sum(each.memory_info().rss for each in [process, *process.children()]))
                time.sleep(0.02)
        assert process.returncode == 0
        row(name, duration(time.perf_counter() - began), f"{peak / 1e6:,.0f} MB")
    with site.start():
        client = Client(site)
        assert (
            "żółć"
            in gzip.decompress(
                client.get(f"/letters/?{urlencode({'letters': 'ćłóż', 'dictionary': 'wpolish'})}")[1]
            ).decode()
        )
        for slug in "british", "wpolish":
            times = [client.time(f"{ordinary(bench, 'letters')}&dictionary={slug}") for _ in range(200)]
            row(f"nine letters in {slug}, median", duration(median(times)))
