"""Boards as other programs write them: tables, and lists in code. Each becomes lines of tiles between spaces."""

import re

from solvers.boggle.board import HOLE

QUOTES = re.compile("[\"'“”‘’]")
LISTED = re.compile(r"\[\s*[\[\"'“‘].*\],?", re.DOTALL)
INNER_LIST = re.compile(r"\[([^\[\]]*)\]")
WALL = re.compile("[|;│]")
RULE = re.compile(r"[\s|:+=\-\u2500-\u257f]*")  # Under a table's heading, or between its rows.


def plain_board(text: str) -> str:
    """Rewrite a pasted table or list as lines of tiles. Text in any other notation comes back as it is."""
    if LISTED.fullmatch(text):
        return _from_list(text)
    return _from_table(text) or text


def _from_list(text: str) -> str:
    """The rows of a list in code, such as `[["c", "a"], ["t", "s"]]` or `["ca", "ts"]`."""
    rows = [QUOTES.sub("", row) for row in INNER_LIST.findall(text)]
    is_nested = text.count("[") > 1
    return "".join(f"{row}\n" for row in rows) if is_nested else "".join(rows)


def _from_table(text: str) -> str | None:
    """The rows of a table, such as lines of `| c | a |` or `c;a`, or None if the text is not one.

    `cat|dog` is not: between longer runs, a bar ends a row.
    """
    if not WALL.search(text):
        return None
    rows = [_cells(line) for line in re.split(r"[\n\r/]", text) if not RULE.fullmatch(line)]
    cells = [cell for row in rows for cell in row]
    if not _are_tiles(cells):
        return None
    if len(rows) > 1:
        return "\n".join(" ".join(cell or HOLE for cell in row) for row in rows)
    is_too_tall = len(cells) > 12  # For a board of one column, which is how it would otherwise be read.
    return " ".join(cells) if is_too_tall and all(cells) else None


def _cells(line: str) -> list[str]:
    """The cells of a table's line. A bar at either end only closes the row."""
    cells = [cell.strip() for cell in WALL.split(line)]
    if not cells[-1]:
        cells.pop()
    return cells if cells[0] else cells[1:]


def _are_tiles(cells: list[str]) -> bool:
    """Whether cells look like tiles: most are one letter, and none has a separator in it."""
    singles = sum(len(cell) == 1 for cell in cells)
    return 2 * singles >= len(cells) > 0 and not any(re.search(r"[\s,]", cell) for cell in cells)
