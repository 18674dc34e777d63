"""Drawing a piece: where its pips go, and its markup."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from django.utils.html import format_html, format_html_join

from solvers.kind.layout import Piece

# The rows of each face. `o` is a pip, and a row's marks are spread evenly across it.
FACES = [
    ".",
    "o",
    "..o ... o..",
    "..o .o. o..",
    "o.o ... o.o",
    "o.o .o. o.o",
    "ooo ... ooo",
    "ooo .o. ooo",
    "ooo o.o ooo",
    "ooo ooo ooo",
    "oooo o..o oooo",
    "oooo ooo oooo",
    "oooo oooo oooo",
    "oooo o..o ooo oooo",
    "oooo ooo ooo oooo",
    "oooo oooo ooo oooo",
    "oooo oooo oooo oooo",
    "oooo ooo ooo ooo oooo",
    "oooo ooo oooo ooo oooo",
]


# As in a boxed set, each number has its own colour. All stand out from ivory.
COLOURS = [
    *("#1b2420", "#0e7fa8", "#1c7c34", "#c62828", "#6b4226", "#1f55a8", "#b58500"),
    *("#a3288f", "#0b7a6b", "#4a2a86", "#c4500a", "#8a1538", "#4b5563"),
    *("#5d7a12", "#31708f", "#b03060", "#8a5a14", "#2f3f9e", "#1b2420"),
]
LONGEST_FACE = 5  # Past this many characters, a tile's text gets no smaller.


class Spot(NamedTuple):
    """A pip, in hundredths of a square."""

    x: int
    y: int
    radius: int
    colour: str


def spots(piece: Piece) -> Iterator[Spot]:
    for square, number in enumerate(piece.pips):
        rows = FACES[number].split()
        across, radius = (25, 9) if number <= 9 else (20, 8)
        down = min(25, 66 // max(len(rows) - 1, 1))
        for line, row in enumerate(rows):
            y = 50 + down * (2 * line + 1 - len(rows)) // 2
            for place, mark in enumerate(row):
                if mark == "o":
                    x = 100 * square + 50 + across * (2 * place + 1 - len(row)) // 2
                    yield Spot(x, y, min(radius, down // 2 - 1), COLOURS[number])


@lru_cache(maxsize=1_000)
def draw(piece: Piece, state: str = "") -> str:
    if not piece.pips:
        size = {0: "gap", 1: ""}.get(len(piece.text), f"face-{min(len(piece.text), LONGEST_FACE)}")
        classes = " ".join(filter(None, ("tile", size, piece.mark, state)))
        value = "" if piece.value is None else format_html("<sub>{}</sub>", piece.value)
        return format_html('<span class="{}"><span>{}</span>{}</span>', classes, piece.text, value)
    lefts = [(100 * square + 6,) for square in range(piece.squares)]
    return format_html(
        '<svg class="spotted" viewBox="0 0 {width} 100" role="img" aria-label="{name}">'
        '<rect class="edge" x="1" y="1" width="{inside}" height="98" rx="14"/>'
        '{squares}<path class="bar" d="{bars}"/>{spots}</svg>',
        width=100 * piece.squares,
        inside=100 * piece.squares - 2,
        name=piece.text,
        squares=format_html_join("", '<rect class="square" x="{}" y="6" width="88" height="88" rx="9"/>', lefts),
        bars="".join(f"M{100 * square} 14v72" for square in range(1, piece.squares)),
        spots=format_html_join("", '<circle cx="{}" cy="{}" r="{}" fill="{}"/>', spots(piece)),
    )
