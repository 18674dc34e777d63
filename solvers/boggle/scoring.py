"""Scoring boards in bulk: by a fast kernel where one applies, and by the general search where none does."""

from collections import defaultdict
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from math import isqrt

import numpy as np

from solvers.alphabet import NO_LETTER, Alphabet, normalize
from solvers.boggle import kernel, wide
from solvers.boggle.board import HOLE, QU, neighbours, points_by_length
from solvers.boggle.notation import read_board
from solvers.boggle.trace import Traces, trace
from solvers.budget import UNLIMITED
from solvers.jit import Bytes, Ints
from solvers.lexicon import Lexicon


def score_boards(boards: Iterable[str], words: Lexicon, min_length: int = 3, threads: int = 1) -> list[int]:
    """The classic score of each board, which may be written in any notation that the site reads."""
    if isinstance(boards, str):
        raise TypeError("score_boards takes a list of boards, not one board.")
    texts = list(boards)
    scores = np.full(len(texts), kernel.GAVE_UP)
    for (height, width), (places, codes) in _plain_boards(texts, words.alphabet).items():
        scores[places], _ = score_codes(codes, height, width, words, min_length, threads)
    for place in np.flatnonzero(scores == kernel.GAVE_UP):
        board = read_board(normalize(texts[place]), words.alphabet)
        scores[place] = score_of(trace(board, words, min_length, UNLIMITED), words)
    return list(scores.tolist())


def score_of(traces: Traces, lexicon: Lexicon, scoring: str = "classic") -> int:
    return int(points_by_length(lexicon.longest, scoring)[lexicon.index.lengths[traces.numbers]].sum())


def score_codes(
    codes: Bytes, height: int, width: int, lexicon: Lexicon, min_length: int, threads: int = 1
) -> tuple[Ints, int]:
    """The scores of boards of one shape, a row of letter codes each, and how many turns the kernel took.

    A board that is beyond the kernels scores GAVE_UP.
    """
    scores = np.full(len(codes), kernel.GAVE_UP)
    cells, letters = height * width, len(lexicon.alphabet.letters)
    if cells > wide.MOST_CELLS or letters > kernel.MOST_LETTERS:
        return scores, 0
    trie, worth = lexicon.derive(_scoring_trie, min_length)
    touching = neighbours(height, width)

    def run(boards: Bytes, into: Ints) -> int:
        if cells > kernel.MOST_CELLS:
            around = [[*group, *[wide.OFF_BOARD] * (wide.WAYS - len(group))] for group in touching]
            return wide.score(trie, worth, boards, np.array(around, np.uint8), into)
        small = cells <= kernel.SMALL_CELLS and letters <= kernel.SMALL_LETTERS
        near = np.array([sum(1 << cell for cell in group) for group in touching], np.int64)
        return (kernel.score_small if small else kernel.score_large)(trie, worth, boards, near, into)

    if threads == 1:
        return scores, run(codes, scores)
    with ThreadPoolExecutor(threads) as pool:
        return scores, sum(pool.map(run, np.array_split(codes, threads), np.array_split(scores, threads)))


def _scoring_trie(lexicon: Lexicon, min_length: int) -> tuple[Ints, Bytes]:
    """The kernel's packed nodes, and the points for reaching each. A Q leads straight to where QU would."""
    children, first, word = (lexicon.index.trie[part] for part in ("children", "first", "word"))
    points = points_by_length(lexicon.longest).astype(np.uint8)
    points[: max(min_length, 0)] = 0
    worth = points[np.append(lexicon.index.lengths, np.uint16(0))][word]  # NOWHERE picks the added 0.
    nodes = first.astype(np.int64)  # Worked on in place, as there may be millions.
    nodes <<= kernel.NODE
    nodes |= children
    nodes[worth > 0] |= 1 << kernel.ENDS_WORD

    def step(parents: Ints, letter: int) -> tuple[Ints, Ints]:
        parents = parents[children[parents] >> letter & 1 == 1]
        return parents, first[parents] + np.bitwise_count(children[parents] & ((1 << letter) - 1))

    q, u = (min(code, kernel.MOST_LETTERS) for code in lexicon.alphabet.encode(QU))
    _, after_q = step(np.flatnonzero(children & 1 << q), q)
    before_u, after_qu = step(after_q, u)
    for array in nodes, worth:
        array[after_q] = 0
        array[before_u] = array[after_qu]
    return nodes, worth


def _plain_boards(texts: list[str], alphabet: Alphabet) -> dict[tuple[int, int], tuple[Ints, Bytes]]:
    """For each shape, the places in `texts` and the codes of the boards that hold only letters, Qu and holes."""
    if (codes := _square_runs(texts, alphabet)) is not None:
        side = isqrt(codes.shape[1])
        return {(side, side): (np.arange(len(texts)), codes)}
    plain_tiles = {*alphabet.letters.replace("q", ""), QU, HOLE}
    shapes = defaultdict[tuple[int, int], dict[int, list[int]]](dict)
    for place, text in enumerate(texts):
        board = read_board(normalize(text), alphabet)
        if plain_tiles.issuperset(board.tiles):
            shapes[board.height, board.width][place] = list(alphabet.encode("".join(tile[0] for tile in board.tiles)))
    return {shape: (np.array([*rows]), np.array([*rows.values()], np.uint8)) for shape, rows in shapes.items()}


def _square_runs(texts: list[str], alphabet: Alphabet) -> Bytes | None:
    """Read all the boards at once, if they are bare runs of letters that make squares of one size."""
    cells = len(texts[0]) if texts else 0
    side = isqrt(cells)
    if not cells or side * side != cells or set(map(len, texts)) != {cells}:
        return None
    encoded = alphabet.encode("".join(texts))
    if NO_LETTER in encoded:
        return None
    codes = np.frombuffer(bytearray(encoded), np.uint8).reshape(-1, cells)
    # With this many of them, reading each `qu` as one tile might make a smaller square.
    q, u = alphabet.encode(QU)
    boards_with_qu, _ = np.nonzero((codes[:, :-1] == q) & (codes[:, 1:] == u))
    return None if np.bincount(boards_with_qu).max(initial=0) >= 2 * side - 1 else codes
