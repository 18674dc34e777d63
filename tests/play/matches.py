"""Matches whose deals are known."""

from dataclasses import replace
from random import Random

from solvers.budget import UNLIMITED
from solvers.catalog import KINDS
from solvers.play.match import Match, Rules
from solvers.play.match_round import Setting
from tests.asking import lexicon

WORDS = lexicon("pardon random nomad adorn quiet quit quite tie education")
DEALS = {
    "letters": {"letters": "pmqnrdzoa"},
    "numbers": {"tiles": "25 50 75 100 3 6", "target": "181"},
    "conundrum": {"letters": "cautioned"},
    "boggle": {"board": "qite"},
}
RIGGED = {slug: replace(KINDS[slug], deal=lambda *_, params=params: dict(params)) for slug, params in DEALS.items()}
# What each answer is worth on its own, and how good it is beside another. The rest are invalid.
ANSWERS = {
    "letters": {"pardon": (6, 6), "random": (6, 6), "nomad": (5, 5), "quiet": None, "prad": None},
    "numbers": {
        "100+75+6": (10, 0),
        "100+75+3": (7, -3),
        "100+75+6+3": (7, -3),
        "100+75+6/3": (7, -4),
        "100+75": (5, -6),
        "100": (0, -81),
        "100+81": None,
    },
    "conundrum": {"education": (10, 10), "auctioned": None},
    "boggle": {"quiet": (2, 2), "quit": (1, 1), "tie": (1, 1), "nomad": None},
}


def at(now=0, kinds=RIGGED, words=WORDS, seed=0):
    return Setting(kinds, words, Random(seed), UNLIMITED, now)


def lobby(*rounds, players=2, **rules):
    match = Match.of(Rules(rounds=rounds, **{"picking": False} | rules))
    for number in range(players):
        match = match.joined(f"Player {number + 1}")
    return match


def play(match, *answers):
    """A whole round, in which each player in turn gives one of these, or passes."""
    match = match.next(at())
    for seat, answer in zip(match.people, answers, strict=True):
        if answer and match.phase == "playing":
            match = match.answered(seat, answer, at())
    return match.hurried(at()) if match.phase == "playing" else match
