"""A Boggle puzzle, to and from text."""

import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise
from math import isqrt

from solvers.alphabet import Alphabet
from solvers.boggle.board import HOLE, QU, WILDCARD, Board
from solvers.fields import Choice, Number, Params, Text, Window, counted, quote
from solvers.kind.layout import Layout, Piece, letter_pieces

LONGEST_SIDE, MOST_WILDCARDS, LONGEST_TILE = 12, 3, 8
MOST_HIDDEN, LONGEST_HIDDEN = 30, 30

BOARD = Text("board", "Board", "Rows between slashes, spaces or lines. q is Qu, [th] one tile, . a hole, ? a wildcard.")
MIN_LENGTH = Number("min_length", "Shortest word", "Unless set: 3, or 4 from 25 cells up.", low=1, high=30)
SCORING = Choice("scoring", "Scoring", choices={"classic": "Classic", "super": "Super: 2 a letter from nine up"})
HIDDEN = Text("hidden", "Hidden words", "They count even if they are short, or not in the dictionary.")
SORT = Choice("sort", "Order", choices={"points": "Points", "length": "Length", "alphabet": "A to Z"})
THROUGH = Text("through", "Through a tile", "Only the words that can use this tile: row,column, counted from 0.")

ROW_BREAK = re.compile(r"[\n\r/|;\x85\u2028\u2029]")
GROUP = re.compile(r"(?:\[[^\]]*\]|[^\s,])+")
TOKEN = re.compile(r"\[[^\]]*\]|.")
SYMBOLS = {".": HOLE, "#": HOLE, "?": WILDCARD, "_": WILDCARD}


@dataclass(frozen=True)
class Boggle:
    board: Board
    min_length: int
    scoring: str = "classic"
    hidden: tuple[str, ...] = ()
    sort: str = "points"
    through: int | None = None
    window: Window = field(default_factory=Window)


def parse(params: Params, alphabet: Alphabet) -> Boggle:
    board = read_board(BOARD.text(params), alphabet)
    if max(board.height, board.width) > LONGEST_SIDE:
        size = f"{board.height} × {board.width}"
        raise BOARD.error(f"That board is {size}, and the largest is {LONGEST_SIDE} × {LONGEST_SIDE}.")
    if (wildcards := board.tiles.count(WILDCARD)) > MOST_WILDCARDS:
        raise BOARD.error(f"That is {wildcards} wildcards, and the most is {MOST_WILDCARDS}.")
    if len(tile := max(board.tiles, key=len)) > LONGEST_TILE:
        raise BOARD.error(f"{quote(tile)} is read as one tile, and a tile has at most {LONGEST_TILE} letters.")
    return Boggle(
        board,
        min_length=MIN_LENGTH.read(params) or board.usual_min_length,
        scoring=SCORING.value(params),
        hidden=read_words(params, HIDDEN, alphabet),
        sort=SORT.value(params),
        through=_read_through(THROUGH.text(params), board),
        window=Window.read(params),
    )


def describe(puzzle: Boggle) -> dict[str, str]:
    params = {"board": write_board(puzzle.board), "scoring": puzzle.scoring}
    if puzzle.min_length != puzzle.board.usual_min_length:
        params["min_length"] = str(puzzle.min_length)
    return params | {"hidden": " ".join(puzzle.hidden)} if puzzle.hidden else params


def read_words(params: Params, field: Text, alphabet: Alphabet) -> tuple[str, ...]:
    """Different folded words. A name's hyphen or apostrophe has no tile, so it is dropped."""
    words = sorted({re.sub("[-'’]", "", alphabet.fold(word)) for word in field.words(params)} - {""})
    field.check_letters("".join(words), alphabet)
    if len(words) > MOST_HIDDEN or any(len(word) > LONGEST_HIDDEN for word in words):
        raise field.error(f"One board hides at most {MOST_HIDDEN} words, of up to {LONGEST_HIDDEN} letters each.")
    return tuple(words)


def lay_out(puzzle: Boggle, alphabet: Alphabet) -> Layout:
    rows = (letter_pieces(row, alphabet) for row in puzzle.board.rows)
    special = f", and {counted(len(puzzle.hidden), 'hidden word')}" if puzzle.hidden else ""
    return Layout(
        tuple(tuple(Piece() if piece.text == HOLE else piece for piece in row) for row in rows),
        f"Find words of {puzzle.min_length} letters or more, through touching tiles{special}.",
        is_board=True,
    )


def write_board(board: Board) -> str:
    def written(tile: str, following: str) -> str:
        if tile == QU and following != "u":
            return "q"
        return f"[{tile}]" if len(tile) > 1 or tile == "q" else tile

    rows = ["".join(written(*pair) for pair in pairwise((*row, ""))) for row in board.rows]
    return "/".join(rows) if len(rows) > 1 else rows[0] + "/"


def read_board(text: str, alphabet: Alphabet) -> Board:
    """With no row breaks, groups of letters are rows, unless one is a single tile: then all are tiles."""
    text = alphabet.lower(text.strip())
    lines = [groups for line in ROW_BREAK.split(text) if (groups := GROUP.findall(line))]
    if not lines:
        raise BOARD.error("Type the board, such as pers/latg/sine/ters.", unfinished=True)
    if text.count("[") > text.count("]"):
        raise BOARD.error("Close the bracket to finish that tile, as in [th].", unfinished=True)
    if ROW_BREAK.search(text):
        return _rectangle([_readings(groups, alphabet) for groups in lines])
    groups = lines[0]
    if len(groups) > 1 and not any(TOKEN.fullmatch(group) for group in groups):
        return _rectangle([_readings([group], alphabet) for group in groups])
    return _square(_readings(groups, alphabet))


Readings = dict[int, tuple[str, ...]]  # The ways to read some text, by how many tiles each gives, the likeliest first.


def _readings(groups: list[str], alphabet: Alphabet) -> Readings:
    """Separated tiles read one way. In a run of letters, each `qu` is one tile, or else Qu followed by U."""
    if len(groups) > 1:
        return {len(groups): tuple(_tile(group, alphabet) for group in groups)}
    tokens = TOKEN.findall(groups[0])
    tiles = [_tile(token, alphabet) for token in tokens]
    spare = [place + 1 for place, pair in enumerate(pairwise(tokens)) if pair == ("q", "u")]
    drops = [set(spare[:count]) for count in (len(spare), *range(min(len(spare), LONGEST_SIDE)))]
    return {len(tiles) - len(drop): tuple(t for place, t in enumerate(tiles) if place not in drop) for drop in drops}


def _tile(token: str, alphabet: Alphabet) -> str:
    bracketed = token.startswith("[") and token.endswith("]")
    inside = token[1:-1].strip() if bracketed else token
    if inside in SYMBOLS:
        return SYMBOLS[inside]
    letters = alphabet.fold(inside)
    if not letters:
        raise BOARD.error(f"{quote(token)} holds no letter. Write a hole as a full stop.")
    BOARD.check_letters(letters, alphabet)
    return QU if letters == "q" and not bracketed else letters


def _rectangle(rows: list[Readings]) -> Board:
    for width in rows[0]:
        if all(width in row for row in rows):
            return Board(tuple(row[width] for row in rows))
    usual = Counter(width for row in rows for width in row).most_common(1)[0][0]
    odd = [(number, min(row)) for number, row in enumerate(rows, 1) if usual not in row]
    number, width = odd[0]
    others = "the others have" if len(odd) == 1 else "most have"
    raise BOARD.error(
        f"Row {number} has {counted(width, 'tile')} and {others} {usual}.",
        unfinished=number == len(rows) and width < usual,
    )


def _square(readings: Readings) -> Board:
    for count, tiles in readings.items():
        if (side := isqrt(count)) ** 2 == count:
            return Board.of(tiles, side)
    count = min(readings)
    raise BOARD.error(
        f"{count} tiles do not make a square. Keep typing, or mark the rows with slashes, as in cat/dog.",
        unfinished=count < LONGEST_SIDE**2,
    )


def _read_through(text: str, board: Board) -> int | None:
    if not text:
        return None
    match = re.fullmatch(r"([0-9]{1,3})\s*,\s*([0-9]{1,3})", text)
    if not match or int(match[1]) >= board.height or int(match[2]) >= board.width:
        raise THROUGH.error(f"Name a tile as row,column, from 0,0 to {board.height - 1},{board.width - 1}.")
    return int(match[1]) * board.width + int(match[2])
