"""Scoring a round that was played on paper, from each player's list."""

import re
from dataclasses import dataclass

from solvers.budget import Budget
from solvers.fields import Params, Text
from solvers.kind import AnyKind
from solvers.kind.referee import Verdict
from solvers.lexicon import Lexicon
from solvers.messages import gettext, later
from solvers.play.round import REPEATED, Result, Round, Seat

LONGEST_NAME = 40

LISTS = Text(
    "lists", later("Each player's words"), later("Start each player with a name and a colon, or leave a blank line.")
)


@dataclass(frozen=True)
class Player:
    name: str
    score: int
    words: tuple[Verdict, ...]

    @classmethod
    def of(cls, result: Result) -> "Player":
        """Each word once, however often it was written."""
        different = {verdict.answer: verdict for verdict in result.verdicts if verdict.code != REPEATED}
        return cls(result.name, result.score, tuple(different.values()))


@dataclass(frozen=True)
class Scores:
    players: tuple[Player, ...]  # The highest first.
    complete: bool


def score_lists(kind: AnyKind, params: Params, lexicon: Lexicon, budget: Budget) -> Scores:
    puzzle = kind.parse(params, lexicon.alphabet)
    results = Round(kind, puzzle, lexicon, _read_lists(LISTS.text(params))).standing(budget)
    highest_first = sorted(results, key=lambda result: -result.score)
    return Scores(tuple(map(Player.of, highest_first)), complete=not any(each.unjudged for each in results))


def _read_lists(text: str) -> tuple[Seat, ...]:
    lists: list[tuple[str, list[str]]] = []
    after_gap = False
    for line in text.splitlines():
        if not line.strip():
            after_gap = True
            continue
        name, colon, words = line.rpartition(":")
        if colon or not lists or (after_gap and lists[-1][1]):
            lists.append((name.strip()[:LONGEST_NAME] or gettext("Player {number}", number=len(lists) + 1), []))
        lists[-1][1].extend(re.findall(r"[^\s,;.]+", words))
        after_gap = False
    if not lists:
        raise LISTS.error(gettext("Type each player's words, as in “Red: cat, cats”."), unfinished=True)
    return tuple(Seat(name, tuple(words)) for name, words in lists)
