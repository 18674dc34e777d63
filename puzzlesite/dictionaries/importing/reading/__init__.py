"""Reading a word list from a file as somebody saved it.

bytes → `containers` → a table (`text`, `structured`) → `headers` → `columns` → `sifting` → a word list
"""

from collections.abc import Callable

from puzzlesite.dictionaries.importing.reading import containers, structured, text
from puzzlesite.dictionaries.importing.reading.columns import entries
from puzzlesite.dictionaries.importing.reading.decoding import decode
from puzzlesite.dictionaries.importing.reading.report import Report
from puzzlesite.dictionaries.importing.reading.sifting import sift
from puzzlesite.dictionaries.importing.reading.table import Options as Options
from puzzlesite.dictionaries.importing.reading.table import Table
from puzzlesite.dictionaries.wordlist import WordList


def read(
    data: bytes, options: Options, progress: Callable[[float, Report], None] = lambda *_: None
) -> tuple[WordList, Report]:
    """Read a file into a word list and a report.

    `progress` gets the share that is done, and the report so far. Raises CannotPublish if there is no list.
    """
    report = Report(options.language)
    try:
        table = _table(data, options, report)
        found = entries(table, options, report)
        return sift(found, options, report, lambda row: progress(min(row / table.size, 1), report)), report
    finally:
        progress(1, report)  # Even a refusal has a table to show.


def _table(data: bytes, options: Options, report: Report) -> Table:
    data, affixes = containers.unpack(data, options.part, report)
    if affixes is not None:
        return structured.from_hunspell(data, affixes, report)
    if containers.is_workbook(data):
        return structured.from_workbook(data, options.part, report)
    content = decode(data, options, report)
    table = None if options.separator else structured.from_json(content, report) or text.from_stems(content, report)
    return table or text.from_text(content, options, report)
