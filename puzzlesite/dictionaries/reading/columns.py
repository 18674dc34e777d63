"""From rows to entries: finding the title, the header, and the columns of words, counts and definitions."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice

from puzzlesite.dictionaries.reading.report import Report
from puzzlesite.dictionaries.reading.rows import SAMPLE, Row, Table
from puzzlesite.dictionaries.wordlist import Refusal
from solvers.alphabet import ENGLISH, is_letter

Entry = tuple[int, str, float | None, str]  # Its number in the file, the word, how common it is, its definition.


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


WORD_HEADINGS = _names(
    "word words headword headwords lemma entry term spelling vocabulary wordlist mot mots wort worter palabra palabras "
    "parola parole woord woorden palavra ord słowo slowo kelime λέξη слово"
)
COUNT_HEADINGS = _names("count counts freq frequency frequence frecuencia haufigkeit occurrences zipf")
RANK_HEADINGS = _names("rank ranking")
DEFINITION_HEADINGS = _names("definition definitions definicion def meaning meanings gloss description clue bedeutung")
OTHER_HEADINGS = _names("score points value id no number index pos type category level length notes note example name")
HEADINGS = WORD_HEADINGS | COUNT_HEADINGS | RANK_HEADINGS | DEFINITION_HEADINGS | OTHER_HEADINGS

NUMBER = re.compile(r"[-+]?\d[\d,.'’\s]{0,30}(e[-+]?\d{1,2})?[%)]?", re.IGNORECASE)
THOUSANDS = re.compile(r"\d{1,3}([,.'’\s]\d{3})*")
TITLE_ROWS = 12  # How far down a header is looked for.


def heading(cell: str) -> str:
    """The known heading that a cell is, or starts or ends with, as in `Word count`; otherwise nothing."""
    parts = re.findall(r"[^\W_]+", ENGLISH.fold(cell.partition("(")[0]).replace("λεξη", "λέξη"))
    known = [part for part in parts if part in HEADINGS]
    return known[-1] if known and len(parts) <= 2 else ""


def is_heading(cell: str) -> bool:
    return bool(heading(cell))


def is_number(cell: str) -> bool:
    return bool(NUMBER.fullmatch(cell))


def is_wordlike(cell: str) -> bool:
    return cell.isalpha() or (bool(cell) and all(map(is_letter, cell)))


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
    header = table.header
    if header is None and not table.is_list:
        header, sample = _drop_heading(sample, table.joiner == " ", report)
    if table.is_list or wanted.lower() == "all" or (not wanted and not header and _is_grid(sample, table)):
        report.column = "all: every entry on a line is a word"
        yield from ((number, cell, None, "") for number, cells in chain(sample, rows) for cell in cells if cell)
        return
    columns = _choose([cells for _, cells in sample], header or [], wanted, report)
    word, count, defined = columns.word, columns.count, columns.definition != slice(0)
    for number, cells in chain(sample, rows):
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


def _column(rows: list[list[str]], column: int) -> list[str]:
    return [row[column] for row in rows if column < len(row) and row[column]]


def _numeric(rows: list[list[str]]) -> list[int]:
    columns = [_column(rows, column) for column in range(max(map(len, rows), default=0))]
    return [column for column, cells in enumerate(columns) if sum(map(is_number, cells)) > 0.7 * len(cells)]


def _word_counts(rows: list[list[str]]) -> list[int]:
    """How many different words each column has."""
    return [len(set(filter(is_wordlike, _column(rows, column)))) for column in range(max(map(len, rows)))]


def _likeliest(rows: list[list[str]]) -> int:
    counts = _word_counts(rows)
    return next(column for column, count in enumerate(counts) if count >= 0.7 * max(counts))


def _is_grid(sample: list[Row], table: Table) -> bool:
    """Words across a spreadsheet's one row, or over three columns or more."""
    cells = [cell for _, row in sample for cell in row if cell]
    return len(cells) >= 3 * len(sample) and len(set(filter(is_wordlike, cells))) >= 0.95 * len(cells)


def _drop_heading(sample: list[Row], spaced: bool, report: Report) -> tuple[list[str], list[Row]]:
    """The header, if there is one, and the rows below it and any title."""
    rows = [cells for _, cells in sample]
    word, numeric = _likeliest(rows), _numeric(rows[min(len(rows) // 2, TITLE_ROWS) :])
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
        lower_below = 2 * sum(map(str.islower, _column(below, word))) > len(below)
        return heading(cells[word]) in WORD_HEADINGS and not cells[word].islower() and lower_below
    if len(filled) < max(Counter(sum(map(bool, row)) for row in below).most_common(1)[0][0] - 1, 2):
        return False
    # What also stands further down its column, such as `noun` or `name`, is data.
    others = [c for column, c in enumerate(cells) if column != word and c not in _column(below, column)]
    named = [cell for cell in others if is_heading(cell) and (is_heading(cells[word]) or len(cell.split()) == 1)]
    over_numbers = [cells[column] for column in numeric if column < len(cells) and cells[column]]
    return bool(named) or (bool(over_numbers) and all(len(cell.split()) <= 2 for cell in filled))


def _is_title(sample: list[Row], place: int, word: int, numeric: list[int], spaced: bool) -> bool:
    number, cells = sample[place]
    filled = list(filter(None, cells))
    if word >= len(cells) or not is_wordlike(cells[word]):
        return any(" " in cell for cell in filled) or not cells[word : word + 1] or not cells[word]
    # A sentence can split like a word and its definition. Its case, a gap below it or a missing count gives it away.
    below = _column([row for _, row in sample[place + 1 :]], word)
    alike = sum((other.islower(), other.isupper()) == (cells[word].islower(), cells[word].isupper()) for other in below)
    set_off = sample[place + 1][0] > number + 1 and sample[-1][0] - sample[place + 1][0] < 1.2 * len(sample)
    uncounted = bool(numeric) and not any(map(is_number, filled))
    return len(filled) > 1 and (uncounted or (spaced and (alike < 0.1 * len(below) or set_off)))


def _choose(rows: list[list[str]], header: list[str], wanted: str, report: Report) -> Columns:
    width = max(map(len, rows))
    names = [*map(heading, header), *[""] * width][:width]
    numeric, counts = _numeric(rows), _word_counts(rows)

    def named(headings: frozenset[str]) -> list[int]:
        return [column for column, name in enumerate(names) if name in headings]

    def title(column: int) -> str:
        return f"{column + 1}" + (f" ({header[column]})" if header[column : column + 1] not in ([], [""]) else "")

    headed = [column for column in named(WORD_HEADINGS) if counts[column]]
    word = _wanted(wanted, header, width) if wanted else headed[0] if headed else _likeliest(rows)
    report.column = f"{title(word)} of {width}"
    rivals = [title(column) for column, count in enumerate(counts) if column != word and count >= 0.7 * counts[word]]
    if rivals and counts[word] and not (wanted or headed):
        report.notes.append(f"Column {rivals[0]} holds words too. Choose it, or “all”, if those are the ones you want.")
    if not header and heading(first := (_column(rows[:1], word) or [""])[0]) in WORD_HEADINGS:
        report.notes.append(f"The first line, {first!r}, was read as a word and not as a header.")

    after = [column for column in range(word + 1, width) if column not in numeric and _column(rows, column)]
    if header:
        definition = next((slice(column, column + 1) for column in named(DEFINITION_HEADINGS)), slice(0))
    else:
        definition = slice(after[0], next((c for c in numeric if c > after[0]), None)) if after else slice(0)
    if definition != slice(0):
        report.notes.append(f"Column {title(definition.start)} was taken as definitions.")

    for column in named(COUNT_HEADINGS) + named(RANK_HEADINGS) if header else reversed(numeric):
        cells = _column(rows, column)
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
        raise Refusal(f"There is no column {wanted!r}. Give a heading, “all”, or a number from 1 to {width}.")
    return choices[wanted.casefold()]


def _weight(cell: str, columns: Columns) -> float | None:
    if not cell.isdecimal():
        if not is_number(cell):
            return None
        # Where there are decimals, they follow the last point or comma.
        cell = re.sub(r"[,.]" if columns.grouped else r"[,.](?=.*[,.])", "", re.sub(r"['’\s%)]", "", cell))
    return columns.count_sign * float(cell.replace(",", "."))
