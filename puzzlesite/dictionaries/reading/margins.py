"""The rows that are not data: a title and a header above, a total below."""

import re
from collections import Counter
from collections.abc import Iterator

from puzzlesite.dictionaries.reading.cells import (
    WORD_HEADINGS,
    cells_in,
    heading,
    is_heading,
    is_number,
    is_wordlike,
    likeliest_column,
    numeric_columns,
)
from puzzlesite.dictionaries.reading.report import Report
from puzzlesite.dictionaries.reading.rows import Row

NO_NUMBER = re.compile(r"$|#\w|.*\d|-?(n/?a|nan|null|none|inf|infinity|-|\?)$", re.IGNORECASE)  # Yet no heading.
TITLE_ROWS = 12  # How far down a header is looked for.


def drop_heading(sample: list[Row], spaced: bool, report: Report) -> tuple[list[str], list[Row]]:
    """The header, if there is one, and the rows below it and any title."""
    rows = [cells for _, cells in sample]
    word, numeric = likeliest_column(rows), numeric_columns(rows[min(len(rows) // 2, TITLE_ROWS) :])
    titles, header = 0, list[str]()
    for place, cells in enumerate(rows[: min(TITLE_ROWS, len(rows) - 1)]):
        if _is_header(cells, word, numeric, rows[place + 1 :]):
            titles, header = place, cells
            report.leave_out("the header", sample[place][0], ", ".join(filter(None, cells)))
            break
        if titles == place and _is_title(sample, place, word, numeric, spaced):
            titles += 1
        elif sum(map(bool, cells)) > 1 or max(map(len, rows)) == 1:
            break
    for number, cells in sample[:titles]:
        report.leave_out("a title", number, " ".join(filter(None, cells)))
    return header, sample[titles + bool(header) :]


def _is_header(cells: list[str], word: int, numeric: list[int], below: list[list[str]]) -> bool:
    filled = list(filter(None, cells))
    if word >= len(cells) or any(map(is_number, filled)):
        return False
    if len(filled) == 1:  # A word alone is a header only if it is a known one, and its capital sets it apart.
        lower_below = 2 * sum(map(str.islower, cells_in(below, word))) > len(below)
        return heading(cells[word]) in WORD_HEADINGS and not cells[word].islower() and lower_below
    if len(filled) < max(Counter(sum(map(bool, row)) for row in below).most_common(1)[0][0] - 1, 2):
        return False
    # What also stands further down its column, such as `noun` or `name`, is data.
    others = [c for column, c in enumerate(cells) if column != word and c not in cells_in(below, column)]
    named = [cell for cell in others if is_heading(cell) and (is_heading(cells[word]) or len(cell.split()) == 1)]
    over_numbers = [cells[column] for column in numeric if column < len(cells) and not NO_NUMBER.match(cells[column])]
    return bool(named) or (bool(over_numbers) and all(len(cell.split()) <= 2 for cell in filled))


def _is_title(sample: list[Row], place: int, word: int, numeric: list[int], spaced: bool) -> bool:
    number, cells = sample[place]
    filled = list(filter(None, cells))
    if word >= len(cells) or not is_wordlike(cells[word]):
        return any(" " in cell for cell in filled) or not cells[word : word + 1] or not cells[word]
    # A sentence can split like a word and its definition. Its case, a gap below it or a missing count gives it away.
    below = cells_in([row for _, row in sample[place + 1 :]], word)
    alike = sum((other.islower(), other.isupper()) == (cells[word].islower(), cells[word].isupper()) for other in below)
    set_off = sample[place + 1][0] > number + 1 and sample[-1][0] - sample[place + 1][0] < 1.2 * len(sample)
    uncounted = bool(numeric) and not any(map(is_number, filled))
    return len(filled) > 1 and spaced and (uncounted or alike < 0.1 * len(below) or set_off)


def without_total(rows: Iterator[Row], word: int, numeric: list[int], report: Report) -> Iterator[Row]:
    """Drop a last row that says Total, if it has a longer number than the row before it."""
    last, before = next(rows), list[str]()
    for row in rows:
        yield last
        before, last = last[1], row
    cells = last[1]
    grown = any(len(cells[c]) > len(before[c]) for c in numeric if c < min(len(cells), len(before)))
    if grown and word < len(cells) and cells[word].lower() in ("total", "totals", "sum"):
        report.leave_out("a total", last[0], cells[word])
    else:
        yield last
