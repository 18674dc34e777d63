"""The general search: any board of any size, with a path for every word."""

from dataclasses import dataclass
from math import inf

import numpy as np
from numpy.typing import NDArray

from solvers.alphabet import MOST_LETTERS
from solvers.boggle.board import WILDCARD, Board, neighbours
from solvers.budget import Budget
from solvers.jit import Bytes, Ints, count_bits, kernel
from solvers.lexicon import Lexicon
from solvers.lexicon.trie import NOWHERE, Trie, follow

STEPS_A_SLICE = 200_000


@dataclass(frozen=True)
class Traces:
    """The words on a board, in the lexicon's order."""

    numbers: Ints
    paths: NDArray[np.int32]  # A row a word: its count of cells, then the cells.
    touched: Bytes  # A row a word: a bit for each cell that is on any of its paths.
    complete: bool
    steps: int  # How many the search took.

    def touches(self, cells: int) -> Bytes:
        """A row a word, with a 1 for each cell that is on any of its paths."""
        return np.unpackbits(self.touched, axis=1, count=cells, bitorder="little")

    def cells(self, rows: Ints | slice) -> list[list[int]]:
        """The path of each of these words."""
        return [path[1 : path[0] + 1] for path in self.paths[rows].tolist()]


def trace(
    board: Board, lexicon: Lexicon, min_length: int, budget: Budget, through: int | None = None, most_steps: float = inf
) -> Traces:
    """Find every word. The path kept is one through the cell `through`, if the word has one."""
    cells, words = len(board.tiles), len(lexicon.index.ranks)
    depth = min(cells, lexicon.longest) + 1
    codes = np.frombuffer(lexicon.alphabet.encode("".join(board.tiles)), np.uint8)  # A hole is no letter.
    starts = np.cumsum([0, *map(len, board.tiles)])
    wild = np.array([tile == WILDCARD for tile in board.tiles], np.uint8)
    # One more cell, off the board and touching every other, is where all paths start.
    touching = [*neighbours(board.height, board.width), range(cells)]
    near = np.array([cell for group in touching for cell in group], np.int64)
    near_starts = np.cumsum([0, *map(len, touching)])

    # A step pushes at most a state a letter for each neighbour. Rows for words cost nothing until they are written.
    stack = np.empty(((cells + 8 * depth) * MOST_LETTERS, 3), np.int64)
    stack[0] = 0, cells, 0
    path, place = np.zeros(depth, np.int64), np.zeros(cells + 1, np.int64)
    rows, numbers = np.zeros(words, np.int32), np.empty(words, np.int64)
    paths, touched = np.empty((words, depth), np.int32), np.empty((words, cells // 8 + 1), np.uint8)
    top, found, steps = 1, 0, 0
    while top and steps < most_steps:
        top, found, taken = _search(
            (lexicon.index.trie, lexicon.index.lengths, min_length),
            (codes, starts, wild, near, near_starts, NOWHERE if through is None else through),
            (stack, top, path, place),
            (rows, numbers, paths, touched, found),
        )
        steps += taken
        if top and (budget.spent or 2 * found * (4 * depth + cells) > budget.memory):
            break
    order = np.argsort(numbers[:found])
    return Traces(numbers[order], paths[order], touched[order], complete=not top, steps=steps)


@kernel
def _search(
    words: tuple[Trie, NDArray[np.uint16], int],
    board: tuple[Bytes, Ints, Bytes, Ints, Ints, int],
    state: tuple[Ints, int, Ints, Ints],
    finds: tuple[NDArray[np.int32], Ints, NDArray[np.int32], Bytes, int],
) -> tuple[int, int, int]:
    """One slice of a depth-first search over states (node, cell, depth). Returns `top`, `found` and the steps taken.

    A cell is on the path when `place` and `path` agree about it, so nothing has to be undone on the way back.
    """
    trie, lengths, min_length = words
    codes, starts, wild, near, near_starts, through = board
    stack, top, path, place = state
    rows, numbers, paths, touched, found = finds
    steps = 0
    while top and steps < STEPS_A_SLICE:
        steps += 1
        top -= 1
        node, cell, depth = stack[top, 0], stack[top, 1], stack[top, 2]
        path[depth], place[cell] = cell, depth
        word = trie[node].word
        if word != NOWHERE and lengths[word] >= min_length:
            keep = through != NOWHERE and 0 < place[through] <= depth and path[place[through]] == through
            if not rows[word]:
                numbers[found], keep = word, True
                for byte in range(touched.shape[1]):
                    touched[found, byte] = 0
                found += 1
                rows[word] = found
            row = rows[word] - 1
            for step in range(1, depth + 1):
                touched[row, path[step] >> 3] |= 1 << (path[step] & 7)
                if keep:
                    paths[row, 0], paths[row, step] = depth, path[step]
        for link in range(near_starts[cell + 1] - 1, near_starts[cell] - 1, -1):
            onto = near[link]
            if 0 < place[onto] <= depth and path[place[onto]] == onto:
                continue
            if wild[onto]:
                first, count = int(trie[node].first), count_bits(trie[node].children)
            else:
                first = follow(trie, node, codes, starts[onto], starts[onto + 1])
                count = int(first != NOWHERE)
            for child in range(first, first + count):
                stack[top, 0], stack[top, 1], stack[top, 2] = child, onto, depth + 1
                top += 1
    return top, found, steps
