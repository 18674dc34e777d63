"""Scoring a round played at the table."""

import re
from collections import Counter
from dataclasses import dataclass

from solvers.boggle.check import check
from solvers.boggle.notation import parse
from solvers.budget import Budget
from solvers.fields import Params, Text
from solvers.kind.referee import Reason, Verdict
from solvers.lexicon import Lexicon

LISTS = Text("lists", "Each player's words", "Start each player with a name and a colon, or leave a blank line.")


@dataclass(frozen=True)
class Player:
    name: str
    score: int
    words: tuple[Verdict, ...]


@dataclass(frozen=True)
class Scores:
    players: tuple[Player, ...]  # The highest first.


def score_round(params: Params, lexicon: Lexicon, budget: Budget) -> Scores:
    """A word that two players found scores for neither."""
    puzzle = parse(params, lexicon.alphabet)
    rulings = []
    for name, words in _read_lists(LISTS.text(params)):
        checked = (check(puzzle, word, lexicon, budget) for word in dict.fromkeys(words))
        rulings.append((name, {verdict.answer: verdict for verdict in checked}))
    finders = Counter(word for _, verdicts in rulings for word, verdict in verdicts.items() if verdict.valid)
    shared = Reason("cancelled", "Another player found it too.")
    players = []
    for name, verdicts in rulings:
        final = tuple(Verdict.against(word, shared) if finders[word] > 1 else each for word, each in verdicts.items())
        players.append(Player(name, sum(verdict.points for verdict in final), final))
    return Scores(tuple(sorted(players, key=lambda player: -player.score)))


def _read_lists(text: str) -> list[tuple[str, list[str]]]:
    lists: list[tuple[str, list[str]]] = []
    after_gap = True
    for line in text.splitlines():
        name, colon, words = line.rpartition(":")
        if colon or (after_gap and line.strip() and (not lists or lists[-1][1])):
            lists.append((name.strip()[:40] or f"Player {len(lists) + 1}", []))
        after_gap = not line.strip()
        if not after_gap:
            lists[-1][1].extend(re.findall(r"[^\s,;.]+", words))
    if not lists:
        raise LISTS.error("Type each player's words, as in “Red: cat, cats”.", unfinished=True)
    return lists
