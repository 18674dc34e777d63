"""A hand's loop, line or best train, and the reason when there is none."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from solvers.budget import Budget
from solvers.dominoes.chain import find_line, find_loop, groups, odd_pips
from solvers.dominoes.notation import Dominoes
from solvers.dominoes.tile import Domino, Tile, pips, upright
from solvers.dominoes.train import best_train
from solvers.kind.referee import Reason
from solvers.lexicon import Lexicon
from solvers.messages import counted, gettext, listed


@dataclass(frozen=True)
class DominoesSolution:
    mode: str
    possible: bool
    chain: tuple[Domino, ...]  # When the loop or line is impossible, the best train.
    left_over: tuple[Domino, ...]
    pips: int
    reason: Reason | None
    odd_numbers: tuple[int, ...]
    groups: tuple[tuple[Domino, ...], ...]
    ends_on_double: bool  # A train that leaves a double uncovered.
    complete: bool

    @property
    def summary(self) -> str:
        if not self.possible:
            return gettext("No loop.") if self.mode == "loop" else gettext("No line.")
        if self.reason:
            return gettext("No train.")
        if self.mode != "train":
            message = gettext("A loop: {figures}.") if self.mode == "loop" else gettext("A line: {figures}.")
        elif self.complete:
            message = gettext("The best train: {figures}.")
        else:
            message = gettext("The best train so far: {figures}.")
        return message.format(figures=f"{counted(len(self.chain), 'tile')}, {counted(self.pips, 'pip')}")


def solve(puzzle: Dominoes, lexicon: Lexicon, budget: Budget) -> DominoesSolution:
    tiles = sorted(map(upright, puzzle.tiles))  # The order of typing does not change the answer.
    laid = lay_all(tiles, puzzle.mode, puzzle.start)
    is_train, complete = laid is None, True
    possible = puzzle.mode == "train" or not is_train
    if laid is None:
        train = best_train(tiles, puzzle.start, puzzle.maximize, budget)
        laid, complete = train.tiles, train.complete
    chain = tuple(Domino(*tile) for tile in laid)
    why_no_train = _why_no_start(puzzle) if tiles else None  # An empty hand is an empty train from anywhere.
    return DominoesSolution(
        mode=puzzle.mode,
        possible=possible,
        chain=chain,
        left_over=tuple((Counter(tiles) - Counter(map(upright, chain))).elements()),
        pips=pips(chain),
        reason=why_no_train if possible else _why_not(puzzle, tiles),
        odd_numbers=tuple(odd_pips(tiles)),
        groups=tuple(map(tuple, groups(tiles))),
        ends_on_double=is_train and bool(chain) and chain[-1].left == chain[-1].right,
        complete=complete,
    )


def lay_all(tiles: Iterable[Tile], mode: str, start: int | None) -> list[Tile] | None:
    """The loop or the line, if that is the mode and there is one."""
    if mode == "train":
        return None
    return find_loop(tiles, start) if mode == "loop" else find_line(tiles, start)


def _why_no_start(puzzle: Dominoes) -> Reason | None:
    if puzzle.start is None or any(puzzle.start in tile for tile in puzzle.tiles):
        return None
    return Reason("disconnected", gettext("No tile shows {start}, so nothing can start there.", start=puzzle.start))


def _why_not(puzzle: Dominoes, tiles: list[Domino]) -> Reason:
    parts, odd = groups(tiles), odd_pips(tiles)
    if no_start := _why_no_start(puzzle):
        return no_start
    if len(parts) > 1:
        if len(parts) == 2 and len(parts[1]) == 1:
            return Reason("disconnected", gettext("{tile} shares no number with any other tile.", tile=parts[1][0]))
        message = gettext("The tiles fall into {count} groups that share no number.")
        return Reason("disconnected", message.format(count=len(parts)))
    if puzzle.mode == "loop":
        rule = gettext("In a loop, every number pairs off.")
    elif len(odd) > 2:
        rule = gettext("In a line, only the two ends can.")
    else:
        rule = gettext("A line must start on one of them, not on {start}.", start=puzzle.start)
    return Reason("odd_pips", gettext("{numbers} each show an odd number of times.", numbers=listed(odd)) + " " + rule)
