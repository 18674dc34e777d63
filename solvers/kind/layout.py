"""What a puzzle looks like on the table, for whoever draws it."""

from collections.abc import Iterable
from typing import NamedTuple

from solvers.alphabet import Alphabet


class Spot(NamedTuple):
    """A dot, in hundredths of a square."""

    x: int
    y: int
    radius: int


class Piece(NamedTuple):
    """One or more squares in a row, bearing text or spots. With neither, it is a gap."""

    text: str = ""
    squares: int = 1
    spots: tuple[Spot, ...] | None = None  # These are drawn in place of the text, which still names the piece.


class Layout(NamedTuple):
    """Rows of pieces, which may wrap unless they make a board."""

    rows: tuple[tuple[Piece, ...], ...]
    task: str  # What a player is to do, in a sentence that gives nothing away.
    is_board: bool = False


def letter_pieces(tiles: Iterable[str], alphabet: Alphabet) -> tuple[Piece, ...]:
    return tuple(Piece(alphabet.upper(tile[0]) + tile[1:]) for tile in tiles)
