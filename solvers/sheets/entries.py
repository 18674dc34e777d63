"""Reading a spelling list, as teachers type and paste them."""

import re
from collections.abc import Iterator
from statistics import median

from solvers.alphabet import Alphabet, is_letter
from solvers.fields import Params, Text
from solvers.kind.exercise import Entry
from solvers.messages import gettext, later, quote

MOST_WORDS, SHORTEST, LONGEST, LONGEST_CLUE = 60, 2, 30, 120
LONGEST_PHRASE = 3  # In words.
WORDS = Text(
    "words",
    later("Words"),
    later("Up to {most}, on lines or between commas. To give your own clue: otter = It swims.", most=MOST_WORDS),
)

# As in 1. 1) (1) 1: #1 or 1 – and the same with a letter or a Roman numeral.
NUMBER = re.compile(r"(?:^|(?<=[\s,;]))[(\[#]?\d{1,3}(?:\s*[.):\]–—-]+|(?=[\s,;]|$))")
LETTER = re.compile(r"(?i)(?:^|(?<=[\s,;]))\(?(?:[a-z]|[ivx]{2,6})(?:\)|[.:](?=\s+\w|\w\w))|^[a-z]\s[–—-]\s")
BULLETS, DASHES = "*•◦▪●○☐□✓>+\uf0b7", "–—-"
CLUE = re.compile(r"(.+?) ?([=:]| [–—-] )\s*(.*)")
TITLE = re.compile(r"[^\W\d]{2}[^\d,;:=\t]* \d+\b[^,;:=\t]*")  # As in Week 3 spellings.
BETWEEN = re.compile(rf"[,;\t/|{BULLETS}]|\s\s+|\s[–—-]\s")
NO_TILE = re.compile(r"[\s'’‘`ʼ.‐‑–-]")
AROUND = ' .!?*"“”„«»()[]'


def read_entries(params: Params, alphabet: Alphabet, wants_clues: bool = False) -> tuple[list[Entry], list[str]]:
    """Those that can be used, and a note on anything else."""
    entries: dict[str, Entry] = {}
    notes: list[str] = []
    for written, clue in _written(WORDS.text(params), wants_clues, notes):
        entry = Entry(written, NO_TILE.sub("", alphabet.fold(written)), clue)
        if fault := _fault(entry, alphabet):
            notes.append(fault)
        elif entries.setdefault(written.casefold().replace("’", "'"), entry) is not entry:
            notes.append(gettext("{word} is in the list twice, and is used once.", word=quote(written)))
    if len(entries) > MOST_WORDS:
        message = gettext("That is {count} words, and a sheet takes up to {most}.")
        raise WORDS.error(message.format(count=len(entries), most=MOST_WORDS))
    if not entries:
        raise WORDS.error(" ".join(notes[:3]) or gettext("Type some words."), unfinished=not notes)
    return list(entries.values()), list(dict.fromkeys(notes))


def _written(text: str, wants_clues: bool, notes: list[str]) -> Iterator[tuple[str, str]]:
    """Each entry, with any clue. Spaces part words only on a long line, or where most lines are rows of them."""
    first, *rest = text.splitlines() or [""]
    if rest and TITLE.fullmatch(first.strip()):
        notes.append(gettext("{words} is taken for a heading.", words=quote(first.strip(" :"))))
        first = ""
    lines = [_read_line(line, wants_clues, notes) for line in (first, *rest)]
    is_rows = median([len(part.split()) for parts, _ in lines for part in parts] or [0]) >= 3
    for parts, clue in lines:
        is_row = len(parts) == 1 and not clue and (is_rows or len(parts[0].split()) > LONGEST_PHRASE)
        for part in parts[0].split() if is_row else parts:
            yield " ".join(part.strip(AROUND).split()), clue


def _read_line(line: str, wants_clues: bool, notes: list[str]) -> tuple[list[str], str]:
    line = line.strip().lstrip(BULLETS + DASHES + " ")
    label = NUMBER.match(line) or LETTER.match(line)
    line = line[label.end() if label else 0 :].strip()
    if not (split := CLUE.fullmatch(line.replace("\t", "=", 1) if wants_clues else line)):
        return _parts(line), ""
    head, sign, rest = split.groups()
    if label and head[-1].isdigit():
        return _parts(line), ""  # The sign is the next number's, as in 1: cat 2: dog.
    is_list = len(_parts(rest)) > 1 and not wants_clues and sign != "="
    if sign == ":" and (is_list or not rest or head[-1].isdigit()):
        notes.append(gettext("{words} is taken for a heading.", words=quote(head)))
        return _parts(rest), ""
    return (_parts(line), "") if is_list else (_parts(head), rest)


def _parts(text: str) -> list[str]:
    return [part for part in BETWEEN.split(LETTER.sub(",", NUMBER.sub(",", text))) if part.strip(AROUND + DASHES)]


def _fault(entry: Entry, alphabet: Alphabet) -> str:
    word, strays = quote(entry.written), [each for each in entry.tiles if not alphabet.accepts(each)]
    if strays and is_letter(strays[0]):
        message = gettext("{word} is left out, as {letter} is not in the {language} alphabet.")
        return message.format(word=word, letter=quote(strays[0]), language=alphabet.name)
    if strays:
        return gettext("{word} is left out, as {character} is not a letter.", word=word, character=quote(strays[0]))
    if not SHORTEST <= len(entry.tiles) <= LONGEST:
        message = gettext("{word} is left out, as a word has from {shortest} to {longest} letters.")
        return message.format(word=word, shortest=SHORTEST, longest=LONGEST)
    if len(entry.clue) > LONGEST_CLUE:
        return gettext("{word} is left out, as its clue has over {most} characters.", word=word, most=LONGEST_CLUE)
    return ""
