"""From text to rows: finding what separates the cells of a line, if anything does."""

import csv
import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from puzzlesite.dictionaries.reading.cells import is_heading, is_number, is_wordlike
from puzzlesite.dictionaries.reading.report import Report
from puzzlesite.dictionaries.reading.rows import SAMPLE, Row, Table
from puzzlesite.dictionaries.wordlist import MOST_WORDS, too_many_words

Line = tuple[int, str]

DELIMITERS = {"\t": "tabs", ";": "semicolons", ",": "commas", "|": "bars"}
SEPARATOR = re.compile(r"[\t;,|]")
OTHER_BREAKS = ["\r\n", "\r", "\v", "\f", "\x85", "\u2028", "\u2029"]
BULLET = re.compile(r"[-*•·–]|\d[\d,.]*[.):]?")
HUNSPELL_EXTRAS = re.compile(r"(?<!\\)/.*|\t.*| +[a-z]{2}:.*")
CHUNK = 1 << 20
LONGEST_QUOTE = 20  # Lines. Past this, a quotation mark is taken to be a stray.


def from_text(text: str, report: Report, split: bool) -> Table:
    """`split` says that a column was asked for, so any separator counts, however few lines have it."""
    for line_break in OTHER_BREAKS:
        text = text.replace(line_break, "\n")
    size = text.count("\n") + 1
    # Titles and comments are not words, hence the margin. Sifting makes the exact count.
    if size > MOST_WORDS and sum(sum(map(bool, chunk)) for chunk in _chunks(text, "\n")) > MOST_WORDS + SAMPLE:
        raise too_many_words()
    lines = _lines(text, report)
    sample = list(islice(lines, SAMPLE))
    declared = re.fullmatch(r'"?sep=(.)"?', sample[0][1], re.IGNORECASE) if sample else None
    if declared:
        report.leave_out("a title", *sample.pop(0))
    texts = [line[:10_000] for _, line in sample]
    lines = chain(sample, lines)

    if _is_hunspell(texts):
        report.format = "Hunspell"
        report.notes.append(
            "Hunspell lists only stems, which are 13 to 47% of a language's words. Inflected forms are missing."
        )
        return Table(_hunspell_rows(lines, report), size)
    if _is_running_list(texts):
        report.format = "Text, several words a line"
        if sum(len(_words_of(line)) for chunk in _chunks(text, "\n, \t;") for line in chunk) > MOST_WORDS + SAMPLE:
            raise too_many_words()
        return Table(_running_rows(lines, report), size, is_list=True)
    delimiter = declared[1] if declared else _delimiter(texts, split)
    if delimiter is None:
        report.format = "Text, one word a line"
        return Table(((number, [_unquoted(line.strip())]) for number, line in lines), size)
    report.format = f"Text, with columns between {DELIMITERS.get(delimiter, 'spaces')}"
    rows = _spaced_rows(lines, texts) if delimiter == " " else _delimited_rows(lines, delimiter)
    return Table(rows, size, joiner={" ": " ", "\t": "; "}.get(delimiter, f"{delimiter} "))


def _chunks(text: str, breaks: str) -> Iterator[list[str]]:
    """The text's lines, about a megabyte at a time, each piece ending at one of `breaks`."""
    start, boundary = 0, re.compile(f"[{breaks}]|$")
    while start < len(text):
        end = found.start() if (found := boundary.search(text, start + CHUNK)) else len(text)
        yield text[start:end].split("\n")
        start = end + 1


def _lines(text: str, report: Report) -> Iterator[Line]:
    for number, line in enumerate(chain.from_iterable(_chunks(text.removesuffix("\n"), "\n")), 1):
        bare = line.lstrip()
        if not bare:
            report.leave_out("a blank line", number)
        elif bare[0] in "#/" and re.match(r'#(?![,;\t]"?\w)|//', bare):  # A heading can be "#".
            report.leave_out("a comment", number, bare)
        else:
            yield number, line


def _unquoted(cell: str) -> str:
    return cell[1:-1] if cell[0] in "\"'“" and re.fullmatch(r"\"[^\"]*\"|'[^']*'|“[^”]*”", cell) else cell


def _is_hunspell(texts: list[str]) -> bool:
    flagged = sum(bool(re.match(r"[^\s/,;]+/[^\s/]+(\s|$)", text)) for text in texts)
    return flagged > len(texts) / 2 or (flagged > 0 and texts[0].strip().isdecimal())


def _hunspell_rows(lines: Iterator[Line], report: Report) -> Iterator[Row]:
    for place, (number, line) in enumerate(lines):
        if place == 0 and line.strip().isdecimal():
            report.leave_out("the count line", number, line)
        elif word := HUNSPELL_EXTRAS.sub("", line).strip():
            yield number, [word]
        else:
            report.leave_out("a comment", number, line.strip())


def _words_of(line: str) -> list[str]:
    """With commas or the like, spaces belong to the entries, so that `ice cream` does not become two words."""
    cells = SEPARATOR.split(line) if SEPARATOR.search(line) else line.split()
    return [_unquoted(cell) for cell in map(str.strip, cells) if cell]


def _is_running_list(texts: list[str]) -> bool:
    """Whether lines hold words side by side. Definitions differ in that they repeat words, and have punctuation."""
    rows = [row for text in texts if (row := _words_of(text))]
    alone = len(rows) == 1
    if len(rows) > 1 and len(rows[0]) < len(rows[1]) and not is_wordlike(texts[0].strip()):
        rows, texts = rows[1:], texts[1:]  # A title.
    cells = [cell for row in rows for cell in row]
    words = [cell for cell in cells if is_wordlike(cell)]
    if len(words) < 2 or alone:
        return len(words) > 1 and 2 * len(words) > len(cells)
    one_case = Counter(map(_case, words)).most_common(1)[0][1] >= 0.8 * len(words)
    if not one_case or len(set(words)) < 0.9 * len(cells) or all(map(is_heading, rows[0][:2])):
        return False
    if all(text.rstrip().endswith(",") for text in texts[:-1]) and not texts[-1].rstrip().endswith(","):
        return True  # Each line runs on into the next.
    has_commas = all("," in text for text in texts[:-1])
    return len(cells) >= 3 * len(rows) and (has_commas or words == sorted(words) or len(cells) >= 6 * len(rows))


def _running_rows(lines: Iterator[Line], report: Report) -> Iterator[Row]:
    head = list(islice(lines, 2))
    if len(head) == 2 and not SEPARATOR.search(head[0][1]) and _case(head[0][1]) not in (_case(head[1][1]), "lower"):
        report.leave_out("a title", *head.pop(0))
    for number, line in chain(head, lines):
        for chunk in _chunks(line, ",;\t|" if SEPARATOR.search(line) else " "):
            yield number, _words_of(chunk[0])


def _case(text: str) -> str:
    return "lower" if text.islower() else "upper" if text.isupper() else "title" if text.istitle() else "mixed"


def _delimiter(texts: list[str], split: bool) -> str | None:
    """The separator that gives the most words in one column, or None if whole lines give as many."""

    def words(rows: Iterable[list[str]]) -> int:
        columns = Counter(column for row in rows for column, cell in enumerate(row) if is_wordlike(cell.strip()))
        return max(columns.values(), default=0)

    lines = list(enumerate(texts))
    scores: dict[str | None, float] = {None: -1 if split else words([_unquoted(text.strip())] for text in texts)}
    for delimiter in DELIMITERS:
        having = sum(delimiter in text for text in texts)
        if having and (split or delimiter == "\t" or having >= 0.3 * len(texts)):
            scores[delimiter] = words(row for _, row in _delimited_rows(iter(lines), delimiter))
    if sum(len(text.split()) > 1 for text in texts) > (0 if split else len(texts) / 2):
        # Spaces also turn every phrase into a word, so they must do clearly better.
        scores[" "] = 0.7 * words(row[:2] for _, row in _spaced_rows(iter(lines), texts))
    return max(scores, key=scores.__getitem__)


def _delimited_rows(lines: Iterator[Line], delimiter: str) -> Iterator[Row]:
    """CSV, but for one thing: a stray quotation mark spoils only its own line."""
    ahead = deque[Line]()
    while line := (ahead.popleft() if ahead else next(lines, None)):
        number, text = line
        cells = text.split(delimiter, 200)
        if '"' in text:
            ahead.extend(islice(lines, LONGEST_QUOTE - len(ahead)))
            window = chain([text.strip(" ")], (" " + later for _, later in ahead))
            reader = csv.reader(window, delimiter=delimiter, skipinitialspace=delimiter != "\t", strict=True)
            try:
                cells = next(reader)
            except csv.Error:
                pass
            else:
                for _ in range(reader.line_num - 1):
                    ahead.popleft()
        yield number, [cell and _unquoted(cell) for cell in map(str.strip, cells)]


def _spaced_rows(lines: Iterator[Line], texts: list[str]) -> Iterator[Row]:
    """Perhaps a number or bullet, then a word, then the rest; or plain columns, if one of them is of numbers."""
    rows = [text.split() for text in texts]
    width, alike = Counter(map(len, rows)).most_common(1)[0]
    cuts = 2 if 2 * sum(bool(BULLET.fullmatch(row[0])) for row in rows) > len(rows) else 1
    if alike >= 0.8 * len(rows) and sum(any(map(is_number, row[1:])) for row in rows) >= 0.8 * len(rows):
        cuts = max(cuts, width - 1)
    for number, line in lines:
        cells = line.split(None, cuts)
        cells = [cell.rstrip(":").strip() for cell in cells]
        if len(cells) > cuts:
            cells[-1] = re.sub(r"^[-–—:=]+\s+", "", cells[-1])
        yield number, [cell and _unquoted(cell) for cell in cells]
