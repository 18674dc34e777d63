"""The referee of a Boggle word."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from solvers.boggle.board import WILDCARD, Board, neighbours, points
from solvers.boggle.notation import NOT_TILES, Boggle
from solvers.budget import Budget
from solvers.kind.referee import OUT_OF_TIME, Reason, Verdict, as_read, too_short, unknown
from solvers.lexicon import Lexicon
from solvers.messages import gettext, quote


@dataclass(frozen=True)
class BoggleVerdict(Verdict):
    path: tuple[tuple[int, int], ...] = ()  # Of a valid word.


def check(puzzle: Boggle, answer: str, lexicon: Lexicon, budget: Budget) -> BoggleVerdict:
    name = NOT_TILES.sub("", lexicon.alphabet.fold(answer))  # As in ANNE-MARIE.
    word = as_read(name if name in puzzle.hidden else answer, lexicon)
    letters = lexicon.alphabet.fold(word)
    reason = None
    if letters not in puzzle.hidden:
        reason = too_short(word, puzzle.min_length, lexicon.alphabet) or unknown(word, lexicon)
    found = reason or _find_path(letters, puzzle.board, budget)
    if isinstance(found, Reason):
        return BoggleVerdict.against(word, found)
    path = tuple(divmod(cell, puzzle.board.width) for cell in found)
    return BoggleVerdict(True, points(len(letters), puzzle.scoring), None, word, path)


def _find_path(letters: str, board: Board, budget: Budget) -> tuple[int, ...] | Reason:
    """A word's cells. If it has none, drop the rules of a path one by one, to find the first that is broken."""
    everywhere, near = range(len(board.tiles)), neighbours(board.height, board.width)

    def steps(done: int, cells: Iterable[int]) -> Iterator[tuple[int, int]]:
        for cell in cells:
            if board.tiles[cell] == WILDCARD or letters.startswith(board.tiles[cell], done):
                yield done + len(board.tiles[cell]), cell

    def furthest(touching: bool) -> int:
        """How many letters can be spelt if a tile may be used again."""
        reached = frontier = set(steps(0, everywhere))
        while frontier:
            starts = {(done, near[cell] if touching else everywhere) for done, cell in frontier if done < len(letters)}
            frontier = {step for start in starts for step in steps(*start)} - reached
            reached |= frontier
        return max(reached, default=(0, 0))[0]

    waiting: list[tuple[int, tuple[int, ...]]] = [(done, (cell,)) for done, cell in steps(0, everywhere)]
    tries = 0
    while waiting:
        done, path = waiting.pop()
        if done == len(letters):
            return path
        waiting += [(more, (*path, onto)) for more, onto in steps(done, near[path[-1]]) if onto not in path]
        tries += 1
        if tries % 200 == 0 and budget.spent:
            return Reason(OUT_OF_TIME, gettext("There was no time to try every path for {word}.", word=quote(letters)))

    if (done := furthest(touching=False)) < len(letters):
        message = gettext("No tile gives the {letter} of {word}.")
        return Reason("not_on_board", message.format(letter=quote(letters[done]), word=quote(letters)))
    if (done := furthest(touching=True)) < len(letters):
        message = gettext("No {letter} touches the end of {start}.")
        return Reason("not_touching", message.format(letter=quote(letters[done]), start=quote(letters[:done])))
    return Reason("tile_reused", gettext("{word} would use a tile twice.", word=quote(letters)))
