"""How well the computer plays, and how many rooms a node carries."""

import gzip
import json
import re
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from itertools import count
from random import Random
from statistics import median
from urllib.parse import urlencode

import psutil

from puzzlesite.dictionaries import builtin
from solvers.budget import UNLIMITED
from solvers.catalog import KINDS, SHOW
from solvers.play.match import COMPUTER, Match, Rules
from solvers.play.match_round import Setting
from tests.benchmarks.bench import duration, row
from tests.benchmarks.serving import LIVE, Client, ordinary, p95
from tests.sites import Site

AIMS = {"easy": 45, "medium": 65, "hard": 85, "expert": 100}
MATCHES, ROOMS, PLAYERS, SECONDS = 200, 10, 30, 120
MARKS = re.compile(r'data-(phase|scene|seat|version|every|adds-up)\b=?"?(\w*)')


def levels(bench):
    """The computer's opponent always passes, so that it keeps whatever it finds."""
    setting = Setting(KINDS, builtin.lexicon("british"), bench.rng, UNLIMITED, 0)
    row(f"of the points on offer in {MATCHES} shows", "all", "aim", *dict.fromkeys(SHOW))
    for level, aim in AIMS.items():
        taken, on_offer = Counter(), Counter()
        for _ in range(MATCHES):
            match = Match.of(Rules(rounds=SHOW, computer=level)).joined("Nobody")
            while match.phase != "over":
                match = match.hurried(setting) if match.phase in ("picking", "playing") else match.next(setting)
            for played in match.round_scores:
                taken[played.kind] += played.points[COMPUTER]
                on_offer[played.kind] += played.on_offer
        by_kind = [f"{taken[kind] / on_offer[kind]:.0%}" for kind in on_offer]
        row(level, f"{taken.total() / on_offer.total():.1%}", f"{aim}%", *by_kind)


class Device:
    """Asks what a room's page does: a poll a second, its player's moves, and a new page for each scene."""

    def __init__(self, site, path, address, token, times, rng):
        self.connection, self.path, self.times, self.rng = HTTPConnection("127.0.0.1", site.port), path, times, rng
        self.headers = {
            "Cookie": f"seat={token}; csrftoken={'a' * 32}",
            "X-CSRFToken": "a" * 32,
            "X-Forwarded-For": address,
            "Content-Type": "application/x-www-form-urlencoded",
            "Accept-Encoding": "gzip",
        }

    def ask(self, name, query="", body=None, headers=LIVE):
        began = time.perf_counter()
        self.connection.request("POST" if body else "GET", self.path + query, body, self.headers | headers)
        reply = self.connection.getresponse()
        content = reply.read()
        self.times[name].append(time.perf_counter() - began)
        assert reply.status in (200, 204, 205, 409), (name, reply.status, content)  # A round can end under a move.
        text = (gzip.decompress(content) if reply.headers["Content-Encoding"] else content).decode()
        if reply.status == 205:
            self.load()
        return text

    def load(self):
        text = self.ask("a new page", headers={})
        self.page = dict(MARKS.findall(text))
        self.picks = [*"1"] if "How many large" in text else [*"cvcvcvccc"]
        self.is_picker = "Your pick" in text
        self.moves_at = time.monotonic() + self.pause()

    def pause(self):
        if self.page["seat"]:
            return 1 if self.is_picker else self.rng.uniform(2, 10 if "adds-up" in self.page else 30)
        return self.rng.uniform(1, 20) if self.page["phase"] == "lobby" else 8

    def move(self):
        if time.monotonic() < self.moves_at:
            return None
        self.moves_at = time.monotonic() + self.pause()
        if not self.page["seat"]:
            return {"move": "next"} if self.page["phase"] in ("lobby", "review") else None
        if self.is_picker:
            return {"move": "pick", "answer": self.picks.pop()}
        return {"answer": self.rng.choice(self.words)} if self.page["phase"] == "playing" else None

    def take_turn(self):
        marks = {name: self.page[name] for name in ("scene", "seat", "version")}
        if move := self.move():
            text = self.ask("a move", body=urlencode(marks | move))
        else:
            wants_details = next(self.polls) % int(self.page["every"]) == 0
            text = self.ask("a poll", f"?{urlencode(marks if wants_details else marks | {'brief': ''})}")
        self.page |= MARKS.findall(text)

    def run(self, words, until):
        self.words, self.polls = words, count(1)
        time.sleep(self.rng.uniform(0, 5))
        self.load()
        while time.monotonic() < until:
            time.sleep(self.rng.uniform(0.8, 1.2))
            self.take_turn()


class Program(Device):
    """Asks the API for the whole state every second, and moves there."""

    def __init__(self, site, path, address, token, *rest):
        super().__init__(site, f"/api/v1/matches/{path.split('/')[2]}", address, token, *rest)
        self.token, self.is_host, self.scene = token, path.endswith("screen/"), None

    def load(self):
        state = json.loads(self.ask("a poll", headers={}))
        if self.scene != (scene := (state["round"], state["phase"])):
            self.page = {"phase": state["phase"], "seat": "" if self.is_host else "some"}
            self.page |= {"adds-up": ""} if state["kind"] == "boggle" else {}
            self.scene, self.is_picker = scene, False
            self.moves_at = time.monotonic() + self.pause()

    def take_turn(self):
        self.load()
        if move := self.move():
            self.ask("a move", "/moves", json.dumps({"token": self.token, "move": "answer"} | move), {})


def rooms(bench):
    """Each room is behind one address, with the usual rate limits. Two play Boggle, and the rest the show."""
    site = Site(bench.site.data, TILEWRIGHT_RATE_LIMIT="9000", TILEWRIGHT_TRUSTED_PROXIES="127.0.0.1")
    bench.site.run("add_builtins")
    with site.start():
        client = Client(site)

        def solve():
            time.sleep(0.2)
            return client.time(ordinary(bench, bench.rng.choice(["letters", "numbers", "boggle"])))

        def seconds_worked():
            return sum(sum(worker.cpu_times()[:2]) for worker in psutil.Process(site.process.pid).children())

        alone = [solve() for _ in range(130)][30:]
        row(f"{ROOMS} rooms of {PLAYERS}, for {SECONDS} s", "requests", "median", "95th percentile")
        row("a solver's fragment, with no rooms", len(alone), duration(median(alone)), duration(p95(alone)))
        for heading, kind in ("by their pages", Device), ("by the API", Program):
            times, until, before = defaultdict(list), time.monotonic() + SECONDS, seconds_worked()
            devices = [each for number in range(ROOMS) for each in fill_room(site, number, kind, times, bench.rng)]
            with ThreadPoolExecutor(len(devices)) as pool:
                running = [pool.submit(device.run, bench.five_letter_words, until) for device in devices]
                while time.monotonic() < until:
                    times["a solver's fragment"].append(solve())
                [each.result() for each in running]
            row(heading, f"{(seconds_worked() - before) / SECONDS:.2f} cores")
            for name, each in sorted(times.items()):
                row(f"  {name}", len(each), duration(median(each)), duration(p95(each)))


def fill_room(site, number, kind, times, rng):
    rounds = ["boggle"] * 5 if number < 2 else SHOW
    opened = site.api("matches", {"rounds": rounds, "seconds": 30, "picking": kind is Device})
    route, path = f"matches/{opened['code']}/players", f"/r/{opened['code']}/"
    phones = [(path, site.api(route, {"name": f"Pupil {seat}"})["token"]) for seat in range(PLAYERS)]
    for page, token in (f"{path}screen/", opened["token"]), *phones:
        yield kind(site, page, f"192.0.2.{number}", token, times, Random(rng.random()))
