"""Live fragments a second, beside the first release serving the same words on the same machine."""

import subprocess
import sys
from statistics import median

from tests.benchmarks.bench import against, row
from tests.benchmarks.serving import Client, flood, ordinary
from tests.sites import ROOT, Site

RELEASE = "1f0d9d6"
MIX = "letters", "boggle", "anagrams", "numbers"
TURNS, SECONDS, QUERIES = 7, 4, 12_000


def fragments(bench):
    sites = released_site(bench), bench.site
    for site in sites:
        site.run("import_words", bench.word_file, "--name", "peer", "--language", "en")
    bench.site.run("add_builtins")
    with sites[0].start(), sites[1].start():
        for path in queries(bench, 200):
            old, new = (answers(site, path) for site in sites)
            assert old == new, path
        turns = []
        for _ in range(TURNS + 1):
            paths = queries(bench, QUERIES)
            turns.append([flood(bench, site, paths, 8, SECONDS)[0] for site in sites])
    old, new = (median(column) for column in zip(*turns[1:], strict=True))
    row("8 connections", "now", RELEASE, "ratio", "at least")
    ratio = median(new / old for old, new in turns[1:])
    row(", ".join(MIX), f"{new:.0f} a second", f"{old:.0f} a second", *against(ratio, 2, 4))


def released_site(bench):
    """It runs on today's libraries, and the one that has since been dropped."""
    (source := bench.folder / RELEASE).mkdir()
    subprocess.run(["tar", "x"], input=subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT), cwd=source)
    install = ["pip", "install", "--quiet", "--no-deps", "--target", source, "django-csp==4.0", "packaging"]
    subprocess.run(["uv", *install], check=True)
    return Site(bench.folder / "released", program=(sys.executable, str(source / "manage.py")))


def queries(bench, count):
    return [f"{ordinary(bench, kind)}&dictionary=peer" for _ in range(count // len(MIX)) for kind in MIX]


def answers(site, path):
    """In any order, as each release ranks a list by its own idea of which words are common."""
    reply = Client(site).json(f"/api/v1{path.replace('/?', '?')}&limit=10000")
    found = [each["word"] for each in reply.get("words", [])] + [sorted(each) for each in reply.get("anagrams", [])]
    return reply["total"], reply.get("solutions"), sorted(found) if reply["total"] <= 10_000 else None
