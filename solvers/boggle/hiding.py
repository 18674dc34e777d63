"""Laying given words on an empty board, so that each has a path with a turn in it."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import count, islice, pairwise
from random import Random

from solvers.boggle.board import QU, Board, neighbours
from solvers.budget import Budget

STEPS, STEPS_A_TRY = 60_000, 3_000
CAREFUL_TRIES, STEPS_A_CHECK = 4, 20
COST_OF_A_STEP = 3  # In a budget's steps.


def tiles_of(word: str) -> list[str]:
    """The tiles that spell a word, with Qu as one."""
    return re.findall(f"{QU}|.", word)


def is_straight(path: Sequence[int], height: int, width: int) -> bool:
    """Whether a path goes one way throughout, where it could have turned."""
    places = [divmod(cell, width) for cell in path]
    moves = {(row - last_row, column - last_column) for (last_row, last_column), (row, column) in pairwise(places)}
    return len(path) > 2 and len(moves) == 1 and min(height, width) > 1


def straight_paths(words: Sequence[str], board: Board) -> list[list[int]]:
    """Every path along which one of the words can be read without a turn."""
    near, found = neighbours(board.height, board.width), []
    for tiles in map(tiles_of, words):
        for first in (cell for cell, tile in enumerate(board.tiles) if tile == tiles[0]):
            for second in near[first]:
                path = [first + place * (second - first) for place in range(len(tiles))]
                is_on_board = 0 <= path[-1] < len(board.tiles) and is_straight(path, board.height, board.width)
                if is_on_board and [board.tiles[cell] for cell in path] == tiles:
                    found.append(path)
    return found


def layouts(
    words: Sequence[str],
    height: int,
    width: int,
    rng: Random,
    budget: Budget,
    is_sound: Callable[[dict[int, str]], bool] = lambda board: True,
) -> Iterator[dict[int, str]]:
    """Some sound ways to lay the words, as the tile of every cell that they need. Words share what tiles they can."""
    near, cells = neighbours(height, width), range(height * width)
    spellings = sorted(map(tiles_of, words), key=len, reverse=True)

    if sum(map(len, spellings)) > 400:  # Each letter is a level of recursion.
        return

    def paths(
        tiles: list[str], path: list[int], board: dict[int, str], steps: Iterator[int]
    ) -> Iterator[dict[int, str]]:
        if len(path) == len(tiles):
            if not is_straight(path, height, width):
                yield board
            return
        tile = tiles[len(path)]
        within_reach = near[path[-1]] if path else cells
        free = [cell for cell in within_reach if board.get(cell, tile) == tile and cell not in path]
        for cell in sorted(free, key=lambda cell: (cell not in board, rng.random())):
            if next(steps) < STEPS_A_TRY:
                yield from paths(tiles, [*path, cell], board | {cell: tile}, steps)

    def boards(placed: int, board: dict[int, str], steps: Iterator[int], careful: bool) -> Iterator[dict[int, str]]:
        if placed == len(spellings):
            yield board
            return
        for fuller in paths(spellings[placed], [], board, steps):
            if not careful or (max(islice(steps, STEPS_A_CHECK)) < STEPS_A_TRY and is_sound(fuller)):
                yield from boards(placed + 1, fuller, steps, careful)

    # An early bad choice is costly to undo, so many short tries beat one long one. Many words are seldom sound by luck,
    # so the last tries check after each.
    for careful in [False] * (STEPS // STEPS_A_TRY) + [True] * CAREFUL_TRIES:
        steps = count()
        board = next(boards(0, {}, steps, careful), None)
        budget.spend(COST_OF_A_STEP * next(steps))
        if board is not None and is_sound(board):
            yield board
