"""What a cell or a column of cells looks like: a word, a number or a heading."""

import re

from solvers.alphabet import ENGLISH, is_letter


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


def cells_in(rows: list[list[str]], column: int) -> list[str]:
    return [row[column] for row in rows if column < len(row) and row[column]]


def numeric_columns(rows: list[list[str]]) -> list[int]:
    columns = [cells_in(rows, column) for column in range(max(map(len, rows), default=0))]
    return [column for column, cells in enumerate(columns) if sum(map(is_number, cells)) > 0.7 * len(cells)]


def word_counts(rows: list[list[str]]) -> list[int]:
    """How many different words each column has."""
    return [len(set(filter(is_wordlike, cells_in(rows, column)))) for column in range(max(map(len, rows)))]


def likeliest_column(rows: list[list[str]]) -> int:
    counts = word_counts(rows)
    return next(column for column, count in enumerate(counts) if count >= 0.7 * max(counts))
