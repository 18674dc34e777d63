"""A search for boards that score highly: a population that climbs, by changing one tile or swapping two."""

from collections.abc import Iterator
from math import inf
from random import Random

import numpy as np

from solvers.boggle import kernel
from solvers.boggle.board import QU, Board
from solvers.boggle.notation import write_board
from solvers.boggle.scoring import score_codes, score_of
from solvers.boggle.trace import trace
from solvers.budget import UNLIMITED, Budget
from solvers.jit import Bytes, Ints
from solvers.lexicon import Lexicon

KEPT, CHILDREN = 40, 240
PATIENCE = 150  # Generations with no gain, after which the population starts afresh.
STEPS_A_BOARD = 1_000_000  # For the general search. A real language's richest 12 × 12 takes a fraction of this.
LEAST_WORK = 50_000  # A generation costs this much, however tiny its boards.
CACHED_NODES = 1_500_000  # A larger trie outgrows the processor's cache, and every step through it is slower.


def rich_board(
    words: Lexicon,
    budget: Budget,
    height: int = 4,
    width: int = 4,
    seed: int | None = None,
    goal: float = inf,
) -> tuple[str, int]:
    """The best board found and its classic score, when the budget is spent or the goal is reached."""
    generations = climb(words, height, width, {}, Random(seed))
    board, score = next((board, score) for board, score, _ in generations if budget.spent or score >= goal)
    if score == kernel.GAVE_UP:
        score = score_of(trace(board, words, board.usual_min_length, budget), words)
    return write_board(board), score


def climb(
    lexicon: Lexicon, height: int, width: int, fixed: dict[int, str], rng: Random, avoid: Lexicon | None = None
) -> Iterator[tuple[Board, int, int]]:
    """Breed richer boards without end. After each generation, yield the best, its score and the work so far.

    A board with a word to avoid scores below zero. A unit of work is about ten nanoseconds, but is counted and never
    timed, so that a seed repeats.
    """
    random = np.random.RandomState(rng.getrandbits(32))  # Unlike a Generator, it promises never to change its stream.
    letters, cells = lexicon.alphabet.letters, height * width
    min_length = Board.of([""] * cells, width).usual_min_length
    weights = np.array([lexicon.letter_counts.get(letter, 0) for letter in letters])
    free = np.array([cell for cell in range(cells) if cell not in fixed], np.int64)
    fast = cells <= kernel.MOST_CELLS and len(letters) <= kernel.MOST_LETTERS
    kept, children = (KEPT, CHILDREN) if fast else (2, 4)
    slowness = max(len(lexicon.index.trie) / CACHED_NODES, 1)

    def as_board(codes: Bytes) -> Board:
        return Board.of([fixed.get(n) or letters[code].replace("q", QU) for n, code in enumerate(codes)], width)

    def scores_in(words: Lexicon, boards: Bytes) -> tuple[Ints, int]:
        """The boards' scores, and the work of finding them.

        In a real language the work follows the score, but words of few letters have countless paths.
        """
        if fast:
            scores, turns = score_codes(boards, height, width, words, min_length)
            return scores, max(int(scores.sum()) + 40 * boards.size, turns // 2)
        traces = [trace(as_board(codes), words, min_length, UNLIMITED, most_steps=STEPS_A_BOARD) for codes in boards]
        scores = np.array([score_of(each, words) for each in traces])
        return scores, max(12 * (int(scores.sum()) + 40 * boards.size), 3 * sum(each.steps for each in traces))

    def draw(*shape: int) -> Bytes:
        return random.choice(len(letters), shape, p=weights / weights.sum()).astype(np.uint8)

    def mutate(boards: Bytes) -> Bytes:
        rows = np.arange(len(boards))
        if not len(free):
            return boards
        for chance in 1, 0.4, 0.2:
            one, other = random.choice(free, (2, len(boards)))
            changes, swaps = random.random_sample((2, len(boards))) < [[chance], [0.5]]
            old = boards[rows, one]
            new = np.where(swaps, boards[rows, other], draw(len(boards)))
            boards[rows, one] = np.where(changes, new, old)
            boards[rows, other] = np.where(changes & swaps, old, boards[rows, other])
        return boards

    best, work = (as_board(np.zeros(cells, np.uint8)), -inf), 0
    while True:
        boards, scores = np.empty((0, cells), np.uint8), np.empty(0, np.int64)
        new, peak, stalled = draw(children, cells), -inf, 0
        new[:, list(fixed)] = [letters.find(tile[0]) % 256 for tile in fixed.values()]
        while stalled < PATIENCE:
            gains, cost = scores_in(lexicon, new)
            work += max(int(cost * slowness), LEAST_WORK)
            if avoid:
                faults, _ = scores_in(avoid, new)
                gains = np.where(faults, -faults, gains)
            boards, scores = np.concatenate([boards, new]), np.concatenate([scores, gains])
            # Equal scores are most often one board, turned or mirrored.
            survivors = np.unique(-scores, return_index=True)[1][:kept]
            boards, scores = boards[survivors], scores[survivors]
            stalled += 1
            if scores.sum() > peak:
                peak, stalled = scores.sum(), 0
            if scores[0] > best[1]:
                best = as_board(boards[0]), int(scores[0])
            yield best[0], int(best[1]), work
            new = mutate(boards[random.randint(len(boards), size=children)])
