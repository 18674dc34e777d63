"""A real site under load: many ordinary visitors, and a few greedy ones."""

import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from statistics import median
from threading import Event

from solvers.catalog import KINDS
from tests.benchmarks.bench import against, duration, row
from tests.benchmarks.serving import Client, flood, ordinary, p95


def load(bench):
    with bench.settled_site() as site:
        paths = [ordinary(bench, kind) for _ in range(2_000) for kind in KINDS]
        rate, refused, slow = flood(bench, site, paths, connections=16, seconds=10)
        row("16 connections, every kind", f"{rate:.0f} a second", f"99% within {slow}", f"{refused} refused")

        row("nine letters, beside", "median", "95th percentile", "against idle", "at most", "the costly ones got")
        for rivals in 2, 24, 100:
            statuses = Counter()
            turns = [(cheap_times(bench, site), beside(bench, site, rivals, statuses)) for _ in range(5)]
            ratio = median(median(busy) / median(idle) for idle, busy in turns)
            idle, busy = ([each for times in column for each in times] for column in zip(*turns, strict=True))
            got = ", ".join(f"{count} × {status}" for status, count in sorted(statuses.items()))
            verdict = against(ratio, 5, 2) if rivals <= 24 else (f"{ratio:.1f}×", "")
            row("nothing", duration(median(idle)), duration(p95(idle)))
            row(f"{rivals} costly clients", duration(median(busy)), duration(p95(busy)), *verdict, got)


def cheap_times(bench, site):
    """As one person types, but faster."""
    times = []
    while len(times) < 100 and sum(times) < 10:
        time.sleep(0.02)
        times.append(Client(site).time(ordinary(bench, "letters")))
    return times


def costly(bench):
    """Searches that take all or much of their budget."""
    rng = bench.rng
    return rng.choice(
        [
            f"/api/v1/anagrams?max_words=10&phrase={bench.rack(30)}",
            f"/api/v1/numbers?all=1&target={rng.randint(101, 999)}&tiles={'+'.join(map(str, bench.selection(8)))}",
            f"/api/v1/boggle?board={''.join(rng.sample(bench.dense_boards(1)[0] * 9, 141))}%3F%3F%3F",
        ]
    )


def beside(bench, site, rivals, statuses):
    stop = Event()

    def pester():
        client = Client(site)
        while not stop.wait(0.05):
            statuses[client.get(costly(bench))[0]] += 1

    with ThreadPoolExecutor(rivals) as pool:
        running = [pool.submit(pester) for _ in range(rivals)]
        try:
            time.sleep(2)
            times = cheap_times(bench, site)
        finally:
            stop.set()
        [each.result() for each in running]
    return times
