"""Rows from JSON and from spreadsheets."""

import json
import re
import warnings
from collections.abc import Iterator
from io import BytesIO
from itertools import islice
from typing import Any

from puzzlesite.dictionaries.reading.cells import WORD_HEADINGS, heading, is_wordlike
from puzzlesite.dictionaries.reading.report import Report
from puzzlesite.dictionaries.reading.rows import SAMPLE, Row, Table
from puzzlesite.dictionaries.wordlist import MOST_WORDS, CannotPublish, too_many_words

MOST_ROWS, MOST_COLUMNS = 1_048_576, 200
# JSON that people paste often has a comment or a code fence above it, and a comma after its last item.
OPENING = re.compile(r'((?:\s*+(?://|#|```).*\n){0,20})\s*(\[\s*["\[\]{\d]|\{\s*["}])')
LAST_COMMA = re.compile(r'("(?:[^"\\\n]|\\.)*+"?)|,(?=\s*[\]}])')


def from_json(text: str, report: Report) -> Table | None:
    """An array, an object's keys, or the array inside an object. None if the text is not JSON."""
    if not (start := OPENING.match(text)):
        return None
    text = "\n" * start[1].count("\n") + text[start.end(1) :].rstrip().removesuffix("```")
    # Parsing takes many times the text's size in memory, so count first.
    if sum(map(text.count, ",[{")) > (2 if "{" in text else 1) * (MOST_WORDS + SAMPLE):
        raise too_many_words()
    report.format, report.unit = "JSON", "item"
    items = _the_list(_parse(text), report)
    if isinstance(items, dict):
        return _from_keys(items)
    if items and all(isinstance(item, dict) for item in items[:SAMPLE]):
        header = list({key: None for item in items[:SAMPLE] for key in item})[:MOST_COLUMNS]
        cells = ([item.get(key) for key in header] if isinstance(item, dict) else [item] for item in items)
        return Table(_numbered(cells), len(items), header)
    return Table(_numbered(item if isinstance(item, list) else [item] for item in items), len(items))


def _parse(text: str) -> Any:
    try:
        try:
            return json.loads(text)
        except json.JSONDecodeError as error:
            if error.msg != "Extra data":
                return json.loads(LAST_COMMA.sub(r"\1", text))
            return json.loads("[" + re.sub(r"(?<=[}\]])\s*\n(?=\s*\S)", ",\n", text) + "]")  # A value a line.
    except json.JSONDecodeError as error:
        raise CannotPublish(
            f"The file looks like JSON, but is damaged at line {error.lineno:,}: {error.msg}."
        ) from None
    except (RecursionError, ValueError):
        raise CannotPublish("The file is JSON, but too deeply nested or oddly numbered to be a word list.") from None


def _the_list(value: Any, report: Report) -> Any:
    """Go down through any objects that only wrap the words."""
    while isinstance(value, dict):
        inner = {key: item for key, item in value.items() if isinstance(item, list | dict) and item}
        if not inner or len(value) > 64:
            break
        key = max(inner, key=lambda key: (heading(key) in WORD_HEADINGS, len(inner[key])))
        lists = [item for item in inner.values() if isinstance(item, list)]
        members = [member for item in lists for member in item]
        wraps = len(inner[key]) >= 0.8 * sum(map(len, inner.values()))
        if wraps or (heading(key) in WORD_HEADINGS and len(inner[key]) > len(value)):
            report.notes.append(f"The words were taken from inside {key!r}.")
            value = inner[key]
        elif 2 * sum(isinstance(member, str) and is_wordlike(member) for member in members) > len(members):
            report.notes.append(f"The object holds {len(lists)} arrays. Their items were read, not their keys.")
            return members
        else:
            break
    return value


def _from_keys(items: dict[str, Any]) -> Table:
    records = [value for value in islice(items.values(), SAMPLE) if isinstance(value, dict)]
    names = list({name: None for record in records for name in record})[:MOST_COLUMNS]
    cells = (
        [key, *map(value.get, names)] if isinstance(value, dict) else [key, None if isinstance(value, bool) else value]
        for key, value in items.items()
    )
    return Table(_numbered(cells), len(items), ["key", *names] if names else [])


def from_workbook(data: bytes, report: Report) -> Table:
    import openpyxl  # Slow to import, and web workers never need it.

    report.format, report.unit = "XLSX", "row"
    try:
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(BytesIO(data), read_only=True, data_only=True)
        sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        sheet = max(sheets, key=_word_count)
    except Exception as error:  # Whatever openpyxl meets in a damaged file, it lets through.
        raise CannotPublish("The spreadsheet is damaged. Open it and save it again, or save it as CSV.") from error
    if len(sheets) > 1:
        report.notes.append(f"The workbook has {len(sheets)} sheets. Only {sheet.title!r} was read.")
    return Table(_sheet_rows(sheet), sheet.max_row or len(data) // 12)


def _word_count(sheet: Any) -> int:
    return len({cell for _, row in islice(_sheet_rows(sheet), SAMPLE) for cell in row if is_wordlike(cell)})


def _sheet_rows(sheet: Any) -> Iterator[Row]:
    sheet.reset_dimensions()  # Some programs state the size wrongly, which would cut the list short.
    try:
        yield from _numbered(islice(sheet.iter_rows(values_only=True), MOST_ROWS))
    except Exception as error:
        raise CannotPublish("The spreadsheet is damaged. Open it and save it again, or save it as CSV.") from error


def _numbered(rows: Iterator[Any]) -> Iterator[Row]:
    for number, cells in enumerate(rows, 1):
        yield number, [_text(cell) for cell in cells[:MOST_COLUMNS]]


def _text(value: Any) -> str:
    """A spreadsheet turns the words true and false into booleans. They are still words."""
    if isinstance(value, list):
        return "; ".join(item for item in value if isinstance(item, str))
    if value is None or isinstance(value, dict):
        return ""
    return str(value).lower() if isinstance(value, bool) else str(value).strip()
