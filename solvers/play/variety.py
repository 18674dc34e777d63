"""Dealing a game that has not been played lately."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping

from solvers.fields import InputError, Params
from solvers.kind import AnyKind
from solvers.kind.dealer import LEVEL

USUAL_TRIES, MOST_TRIES = 12, 400
OTHER_LEVELS = "hard", "easy", "expert"
TRIES_A_PUZZLE = 10  # After this many tries for each different deal seen, there is very likely no other.

Deal = Callable[[Params], dict[str, str]]  # From options to a puzzle's text.


def tiles_of(kind: AnyKind, puzzle: Params) -> str:
    """What makes two deals the same to a player: their tiles, in whatever order they lie."""
    return "".join(sorted(puzzle[kind.inputs[0].name]))


def deal_unlike(kind: AnyKind, deal: Deal, days_away: Mapping[str, int]) -> dict[str, str]:
    """A deal with tiles that no other day has. Failing that, the one whose other day is the furthest away.

    It counts its tries and has no clock, or a busy machine would settle for a repeat.
    """
    repeats: dict[str, dict[str, str]] = {}
    for tried, puzzle in enumerate(_deals(kind, deal), 1):
        if (tiles := tiles_of(kind, puzzle)) not in days_away:
            return puzzle
        repeats[tiles] = puzzle
        if tried >= min(USUAL_TRIES + TRIES_A_PUZZLE * len(repeats), MOST_TRIES):
            break
    return repeats[max(repeats, key=days_away.__getitem__)]


def _deals(kind: AnyKind, deal: Deal) -> Iterator[dict[str, str]]:
    """Endless deals: first at the usual level, then at each in turn, as a list may have only hundreds at one."""
    for _ in range(USUAL_TRIES):
        yield deal({})
    levels = deque([{LEVEL.name: level} for level in OTHER_LEVELS if LEVEL in kind.deal_options] + [{}])
    while levels:
        options = levels.popleft()
        try:
            yield deal(options)
        except InputError:  # The dictionary has nothing at this level.
            continue
        levels.append(options)
