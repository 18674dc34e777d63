"""Scoring a round that was played on paper, from each player's list."""

import re
from dataclasses import dataclass

from solvers.budget import Budget
from solvers.fields import Params, Text
from solvers.kind import AnyKind
from solvers.kind.referee import Verdict
from solvers.lexicon import Lexicon
from solvers.messages import gettext, gettext_lazy
from solvers.play.round import REPEATED, Result, Round, Seat

LONGEST_NAME = 40
WORD = re.compile(r"[^\s,;.|/]+")
COLON = re.compile(r"(?<!\d):|:(?!\d)")  # Not that of 10:30.
DASH = re.compile(r"-\s|[–—=]")

LISTS = Text(
    "lists", gettext_lazy("Each player's words"), gettext_lazy("Start each player with a name and a colon or a dash.")
)


@dataclass(frozen=True)
class Player:
    name: str
    score: int
    words: tuple[Verdict, ...]

    @classmethod
    def of(cls, result: Result) -> "Player":
        """A player's result, with each word once, however often it was written."""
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
    text = _with_headings_named(text)
    lists: list[tuple[str, list[str]]] = []
    after_gap = False
    for line in text.splitlines():
        if not line.strip():
            after_gap = True
            continue
        for name, words in _named_parts(line, uses_colons=":" in text):
            if name is not None or not lists or (after_gap and lists[-1][1]):
                lists.append(((name or "")[:LONGEST_NAME] or gettext("Player {number}", number=len(lists) + 1), []))
            lists[-1][1].extend(word for word in WORD.findall(words) if word.strip("-–—•*"))
        after_gap = False
    if not lists:
        raise LISTS.error(gettext("Type each player's words, as in “Red: cat, cats”."), unfinished=True)
    return tuple(Seat(name, tuple(words)) for name, words in lists)


def _with_headings_named(text: str) -> str:
    """Add a colon to each block's first line, if only those lines have capitals and so must be names."""
    blocks = [block.partition("\n") for block in re.split(r"\n\s*\n", text)]
    are_headed = len(blocks) > 1 and all(head.istitle() and words.islower() for head, _, words in blocks)
    return "\n".join(f"{head}:\n{words}" for head, _, words in blocks) if are_headed and ":" not in text else text


def _named_parts(line: str, uses_colons: bool) -> list[tuple[str | None, str]]:
    """Each player's name and words. A line with no name goes on with the list before it."""
    line = line.strip().lstrip("-–—•* ")
    by_colon = COLON.search(line) is not None
    name, *rest = (COLON if by_colon else DASH).split(line)
    if not rest or not (by_colon or _is_dashed_name(name, rest, uses_colons)):
        return [(None, line)]
    parts: list[tuple[str | None, str]] = []
    for middle in rest[:-1]:
        if not by_colon and len(middle.split()) == 1:  # These dashes only stand between words.
            return [*parts, (name.strip(), " ".join(rest[len(parts) :]))]
        start = _start_of_name(middle)
        parts.append((name.strip(), middle[:start]))
        name = middle[start:]
    return [*parts, (name.strip(), rest[-1])]


def _is_dashed_name(name: str, rest: list[str], uses_colons: bool) -> bool:
    """Whether a dash follows a name. `cat - 1` gives points, and among colons a name needs a capital."""
    return not rest[0].strip().isdigit() and (name.istitle() or not uses_colons)


def _start_of_name(text: str) -> int:
    """Where one player's words end and the next player's name begins, as in `quiet, leap Aunt May`."""
    words = list(WORD.finditer(text))
    if not words:
        return 0
    capitals_tell = words[0][0].islower()
    name = words.pop()
    while words and text[words[-1].end() : name.start()].isspace():
        is_tag = name[0].isdigit() or len(name[0]) == 1  # As in Player 2 and Team B.
        if not is_tag and not (capitals_tell and words[-1][0].istitle()):
            break
        name = words.pop()
    return name.start()
