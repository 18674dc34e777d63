"""Reading a word list from a file as somebody saved it.

bytes → `containers` → `decoding` → rows (`lines`, `structured`) → `columns` → `sifting` → a word list and its report
"""

from collections.abc import Callable
from dataclasses import dataclass

from puzzlesite.dictionaries.reading import containers, lines, structured
from puzzlesite.dictionaries.reading.columns import entries
from puzzlesite.dictionaries.reading.decoding import decode
from puzzlesite.dictionaries.reading.report import Report
from puzzlesite.dictionaries.reading.rows import Table
from puzzlesite.dictionaries.reading.sifting import sift
from puzzlesite.dictionaries.wordlist import WordList
from solvers.alphabet import alphabet_of


@dataclass(frozen=True)
class Options:
    language: str = "en"
    encoding: str = ""  # Detected if empty.
    column: str = ""  # A number from 1, a heading, or "all". Detected if empty.
    keep_names: bool = False


def read(data: bytes, options: Options, progress: Callable[[float], None] = lambda _: None) -> tuple[WordList, Report]:
    """Raises CannotPublish for a file that gives no usable list."""
    report = Report(options.language)
    table = _table(containers.unpack(data, report), options, report)

    def on_line(line: int) -> None:
        progress(min(line / max(table.size, 1), 1))

    return sift(entries(table, options.column, report), options.language, options.keep_names, report, on_line), report


def _table(data: bytes, options: Options, report: Report) -> Table:
    if containers.is_workbook(data):
        return structured.from_workbook(data, report)
    text = decode(data, options.encoding, alphabet_of(options.language), report)
    return structured.from_json(text, report) or lines.from_text(text, report, split=bool(options.column))
