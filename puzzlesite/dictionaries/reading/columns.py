"""From rows to entries: which columns hold the words, the definitions and the counts."""

import re
from collections.abc import Iterator
from itertools import chain, islice

from puzzlesite.dictionaries.reading.cells import LETTERS, Column, columns_of, entries_in, is_number, most, wordiest
from puzzlesite.dictionaries.reading.headers import take_header
from puzzlesite.dictionaries.reading.report import Report
from puzzlesite.dictionaries.reading.table import SAMPLE, Options, Row, Table
from puzzlesite.dictionaries.wordlist import CannotPublish

Entry = tuple[int, str, float | None, str]  # Its number in the file, the word, how common it is, its definition.


def entries(table: Table, options: Options, report: Report) -> Iterator[Entry]:
    """The report has its table as soon as this returns, while the entries are still to be read."""
    # A rule such as `|---|---|` is no row.
    rows = (row for row in table.rows if row[1] and (row[1][0].isalpha() or "".join(row[1]).strip("-=_:+ ")))
    if not (sample := list(islice(rows, SAMPLE))):
        return iter(())
    header, body = take_header(sample, options.first_row, report) if table.header is None else (table.header, sample)
    report.show([(0, header)] if table.header else sample[: len(sample) - len(body)], body)
    if not body:
        raise CannotPublish("The file has a header and no words below it.", "first_row")
    columns = columns_of((cells for _, cells in body), header)
    if options.column.lower() == "all" or (not options.column and _is_grid(columns, body)):
        report.column, report.roles = "every cell is a word", dict.fromkeys(LETTERS[: len(columns)], "all")
        return _every_cell(chain(body, rows))
    word = _wanted(options.column, columns) or _word_column(columns, report)
    others = [column for column in columns if column is not word and column.cells]
    definition = _wanted(options.definitions, columns) if options.definitions else _definitions(others, word)
    count = _wanted(options.counts, columns) if options.counts else _counts(others)
    roles = {count: "counts", definition: "definitions", word: "words"}
    report.roles = {LETTERS[column.place]: role for column, role in roles.items() if column}
    report.column = "; ".join(f"{column}: {roles.get(column, 'not used')}" for column in columns[:12] if others)
    if len(sample) < SAMPLE and _ends_in_total(body, word):
        report.leave_out("a total", body.pop()[0])
    return _in_columns(chain(body, rows), header, word, definition, count, report)


def _is_grid(columns: list[Column], body: list[Row]) -> bool:
    """Words along one row, over three columns or more, or on lines that run on after a comma."""
    roles = [column.role for column in columns if column.role]
    if len(columns) < 2 or roles == ["word"] or set(roles) - {"word"}:
        return False
    cells = Column(0, [cell for column in columns for cell in column.cells])
    if len(body) == 1:
        return cells.words > 1 or len(cells.cells) > 4
    run_on = all(not row[-1] for _, row in body[:-1]) and len(body[-1][1]) < len(body[0][1])
    is_wide = most(sum(map(bool, row)) > 2 for _, row in body[:-1])
    return (run_on or is_wide) and cells.words >= 0.9 * len(cells.cells)


def _wanted(wanted: str, columns: list[Column]) -> Column | None:
    choices: dict[str, Column | None] = {"": None, "none": None}
    for column in columns:
        choices |= dict.fromkeys([LETTERS[column.place].lower(), str(column.place + 1)], column)
    choices = {column.title.casefold(): column for column in columns} | choices
    if wanted.casefold() not in choices:
        raise CannotPublish(f"There is no column {wanted!r}. Choose from: {', '.join(map(str, columns[:20]))}.")
    return choices[wanted.casefold()]


def _word_column(columns: list[Column], report: Report) -> Column:
    best = wordiest(columns)
    word = next((column for column in columns if column.role == "word" and 4 * column.words > best.words), best)
    unnamed = [column for column in columns if column is not word and column.role in ("", "word", "language")]
    if rivals := [column for column in unnamed if 2 * column.words >= word.words > 0]:
        examples = ", ".join(cell[:40] for cell in rivals[0].cells[:3])
        report.doubt(f"The words were taken from column {word}, but {rivals[0]} holds words too: {examples}.", "column")
    return word


def _definitions(others: list[Column], word: Column) -> Column | None:
    """By its heading, or else the first with phrases. Names and addresses are not for publishing."""
    texts = [column for column in others if not column.is_numeric]
    texts.sort(key=lambda column: (column.role != "definition", column.role != "note", column.place < word.place))
    for column in texts:
        has_phrases = most(" " in cell and not cell.istitle() for cell in column.cells)
        is_only = len(texts) == 1 and 2 * len(set(column.cells)) > len(column.cells)
        has_addresses = most((re.search(r"\w@\w|://", cell) for cell in column.cells), 0.2)
        if column.role in ("definition", "note") or (
            column.role != "other" and (has_phrases or is_only) and not has_addresses
        ):
            return column
    return None


def _counts(others: list[Column]) -> Column | None:
    """By its heading. With none, the last of numbers that do not only rise, as a rank or a roll of dice does."""
    numeric = [column for column in others if column.is_numeric and len(set(column.cells)) > 1]
    named = [column for role in ("count", "rank") for column in numeric if column.role == role]
    for column in named + [column for column in reversed(numeric) if not column.title]:
        numbers = [_number(cell) or 0 for cell in column.cells]
        if column.role or numbers != sorted(numbers):
            return column
    return None


def _ends_in_total(body: list[Row], word: Column) -> bool:
    before, last = body[max(len(body) - 2, 0)][1], body[-1][1]
    grown = any(is_number(new) and len(new) > len(old) for old, new in zip(before, last, strict=False))
    return grown and word.cell(last).lower() in ("total", "totals", "sum")


def _every_cell(rows: Iterator[Row]) -> Iterator[Entry]:
    for number, cells in rows:
        for part in (part.strip() for cell in cells for part in re.split(r"[\t;,|]", cell)):
            yield from ((number, entry, None, "") for entry in entries_in(part) if entry)


def _in_columns(
    rows: Iterator[Row], header: list[str], word: Column, meaning: Column | None, count: Column | None, report: Report
) -> Iterator[Entry]:
    grouped = count is not None and not any(re.search(r"[,.](?!\d{3}\b)|^0[,.]", cell) for cell in count.cells)
    sign = -1 if count and count.role == "rank" else 1
    for number, cells in rows:
        if len(cells) == 1 and word.place == 0 and cells[0].isalpha():  # As millions of rows can be.
            yield number, cells[0], None, ""
            continue
        weight = _number(count.cell(cells), grouped) if count else None
        details = weight and sign * weight, meaning.cell(cells) if meaning else ""
        if not (cell := word.cell(cells)):
            report.leave_out("nothing in the column", number, ", ".join(filter(None, cells)))
        elif cells == header:
            report.leave_out("the header", number, ", ".join(cells))
        else:
            yield from ((number, entry, *details) for entry in entries_in(cell, word.has_articles))


def _number(cell: str, grouped: bool = False) -> float | None:
    """`grouped` says that a point or a comma separates thousands. If not, decimals follow the last of them."""
    if not is_number(cell):
        return None
    return float(re.sub(r"['’\s%)]|[,.]" if grouped else r"['’\s%)]|[,.](?=.*[,.])", "", cell).replace(",", "."))
