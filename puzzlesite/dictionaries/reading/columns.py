"""From rows to entries: finding the columns of words, counts and definitions."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice

from puzzlesite.dictionaries.reading.cells import (
    COUNT_HEADINGS,
    DEFINITION_HEADINGS,
    RANK_HEADINGS,
    WORD_HEADINGS,
    cells_in,
    heading,
    is_heading,
    is_number,
    is_wordlike,
    likeliest_column,
    numeric_columns,
    word_counts,
)
from puzzlesite.dictionaries.reading.margins import drop_heading, without_total
from puzzlesite.dictionaries.reading.report import Report
from puzzlesite.dictionaries.reading.rows import SAMPLE, Row, Table
from puzzlesite.dictionaries.wordlist import CannotPublish

THOUSANDS = re.compile(r"\d{1,3}([,.'’\s]\d{3})*")

Entry = tuple[int, str, float | None, str]  # Its number in the file, the word, how common it is, its definition.


@dataclass(frozen=True)
class Columns:
    word: int
    definition: slice
    count: int | None = None
    count_sign: int = 1  # A rank runs the other way.
    grouped: bool = False  # Whether a point or comma in a count separates thousands.


def entries(table: Table, wanted: str, report: Report) -> Iterator[Entry]:
    rows = _filled(table.rows, report)
    sample = list(islice(rows, SAMPLE))
    if not sample:
        return
    if len(sample) == 1 and len(sample[0][1]) > 1 and all(map(is_heading, sample[0][1])):
        raise CannotPublish("The file has a header and no words below it.")
    header = table.header
    if header is None and not table.is_list:
        header, sample = drop_heading(sample, table.joiner == " ", report)
    if table.is_list or wanted.lower() == "all" or (not wanted and not header and _is_grid(sample)):
        report.column = "all: every entry on a line is a word"
        yield from ((number, cell, None, "") for number, cells in chain(sample, rows) for cell in cells if cell)
        return
    columns = _choose([cells for _, cells in sample], header or [], wanted, report)
    word, count, defined = columns.word, columns.count, columns.definition != slice(0)
    if numeric := numeric_columns([cells for _, cells in sample]):
        rows = without_total(chain(sample, rows), word, numeric, report)
    else:
        rows = chain(sample, rows)
    for number, cells in rows:
        if word >= len(cells) or not cells[word]:
            report.leave_out("nothing in the column", number, table.joiner.join(cells))
            continue
        weight = _weight(cells[count], columns) if count is not None and count < len(cells) else None
        yield number, cells[word], weight, table.joiner.join(filter(None, cells[columns.definition])) if defined else ""


def _filled(rows: Iterator[Row], report: Report) -> Iterator[Row]:
    for row in rows:
        if any(row[1]):
            yield row
        else:
            report.leave_out("a blank line", row[0])


def _is_grid(sample: list[Row]) -> bool:
    """Words across a spreadsheet's one row, or over three columns or more."""
    cells = [cell for _, row in sample for cell in row if cell]
    return len(cells) >= 3 * len(sample) and len(set(filter(is_wordlike, cells))) >= 0.95 * len(cells)


def _choose(rows: list[list[str]], header: list[str], wanted: str, report: Report) -> Columns:
    width = max(map(len, rows))
    names = [*map(heading, header), *[""] * width][:width]
    numeric, counts = numeric_columns(rows), word_counts(rows)

    def named(headings: frozenset[str]) -> list[int]:
        return [column for column, name in enumerate(names) if name in headings]

    def title(column: int) -> str:
        return f"{column + 1}" + (f" ({header[column]})" if header[column : column + 1] not in ([], [""]) else "")

    headed = [column for column in named(WORD_HEADINGS) if counts[column]]
    word = _wanted(wanted, header, width) if wanted else headed[0] if headed else likeliest_column(rows)
    report.column = f"{title(word)} of {width}"
    rivals = [title(column) for column, count in enumerate(counts) if column != word and count >= 0.7 * counts[word]]
    if rivals and counts[word] and not (wanted or headed):
        report.notes.append(f"Column {rivals[0]} holds words too. Choose it, or “all”, if those are the ones you want.")
    if not header and heading(first := (cells_in(rows[:1], word) or [""])[0]) in WORD_HEADINGS:
        report.notes.append(f"The first line, {first!r}, was read as a word and not as a header.")

    after = [column for column in range(word + 1, width) if column not in numeric and cells_in(rows, column)]
    if header:
        definition = next((slice(column, column + 1) for column in named(DEFINITION_HEADINGS)), slice(0))
    else:
        definition = slice(after[0], next((c for c in numeric if c > after[0]), None)) if after else slice(0)
    if definition != slice(0):
        report.notes.append(f"Column {title(definition.start)} was taken as definitions.")

    for column in named(COUNT_HEADINGS) + named(RANK_HEADINGS) if header else reversed(numeric):
        cells = cells_in(rows, column)
        numbering = not header and all(cell.rstrip(".)") == str(n) for n, cell in enumerate(cells, 1))
        if column in numeric and column != word and not numbering and len(set(cells)) > 1:
            sign, meaning = (-1, "ranks") if names[column] in RANK_HEADINGS else (1, "counts: the higher, the commoner")
            report.notes.append(f"Column {title(column)} was taken as {meaning}.")
            grouped = all(THOUSANDS.fullmatch(cell) for cell in cells if is_number(cell) and not cell.isdecimal())
            return Columns(word, definition, column, sign, grouped)
    return Columns(word, definition)


def _wanted(wanted: str, header: list[str], width: int) -> int:
    choices = {name.casefold(): column for column, name in enumerate(header)}
    choices |= {str(column + 1): column for column in range(width)}
    if choices.get(wanted.casefold(), width) >= width:
        raise CannotPublish(f"There is no column {wanted!r}. Give a heading, “all”, or a number from 1 to {width}.")
    return choices[wanted.casefold()]


def _weight(cell: str, columns: Columns) -> float | None:
    if not cell.isdecimal():
        if not is_number(cell):
            return None
        # Where there are decimals, they follow the last point or comma.
        cell = re.sub(r"[,.]" if columns.grouped else r"[,.](?=.*[,.])", "", re.sub(r"['’\s%)]", "", cell))
    return columns.count_sign * float(cell.replace(",", "."))
