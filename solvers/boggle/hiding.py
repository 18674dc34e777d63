"""Laying given words on an empty board, so that each has a path."""

from collections.abc import Iterator, Sequence
from itertools import count, islice
from random import Random

from solvers.boggle.board import QU, neighbours
from solvers.budget import Budget

STEPS, STEPS_A_TRY = 60_000, 3_000


def tiles_of(word: str) -> list[str]:
    first, *rest = word.split(QU)
    return [*first, *(tile for part in rest for tile in (QU, *part))]


def layouts(words: Sequence[str], height: int, width: int, rng: Random, budget: Budget) -> Iterator[dict[int, str]]:
    """Some ways to lay the words, as the tile of every cell that they need. Words share what tiles they can."""
    near, cells = neighbours(height, width), range(height * width)
    spellings = sorted(map(tiles_of, words), key=len, reverse=True)

    if sum(map(len, spellings)) > 400:  # Each letter is a level of recursion.
        return

    def paths(
        tiles: list[str], path: list[int], board: dict[int, str], steps: Iterator[int]
    ) -> Iterator[dict[int, str]]:
        if len(path) == len(tiles):
            yield board
            return
        tile = tiles[len(path)]
        free = [
            cell for cell in (near[path[-1]] if path else cells) if board.get(cell, tile) == tile and cell not in path
        ]
        for cell in sorted(free, key=lambda cell: (cell not in board, rng.random())):
            if next(steps) < STEPS_A_TRY:
                yield from paths(tiles, [*path, cell], board | {cell: tile}, steps)

    def boards(placed: int, board: dict[int, str], steps: Iterator[int]) -> Iterator[dict[int, str]]:
        if placed == len(spellings):
            yield board
        else:
            for fuller in paths(spellings[placed], [], board, steps):
                yield from boards(placed + 1, fuller, steps)

    # An early bad choice is costly to undo, so many short tries beat one long one.
    for _ in range(STEPS // STEPS_A_TRY):
        budget.give_way()
        yield from islice(boards(0, {}, count()), 1)
