"""What every format is turned into, and the limits on it."""

from collections.abc import Iterator
from dataclasses import dataclass

from puzzlesite.dictionaries.wordlist import CannotPublish

MOST_BYTES = 100 * 1024 * 1024
SAMPLE = 2_000  # Rows, from which the layout is judged.

Row = tuple[int, list[str]]  # Its number in the file, and its cells.


@dataclass(frozen=True)
class Table:
    rows: Iterator[Row]
    size: int  # About the number of the last row.
    header: list[str] | None = None  # Where the format itself says what it is.
    joiner: str = ", "  # What stood between the cells, to put a split definition back together.
    is_list: bool = False  # Every cell is a word.


def too_large() -> CannotPublish:
    return CannotPublish(f"The file is over {MOST_BYTES // 1024**2} MB once unpacked, which is the limit.")
