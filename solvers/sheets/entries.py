"""Reading a spelling list, as teachers type and paste them."""

import re
from collections.abc import Iterator
from statistics import median
from typing import NamedTuple

from solvers.alphabet import Alphabet, is_letter
from solvers.fields import Params, Text
from solvers.kind.exercise import Entry
from solvers.languages import language_of
from solvers.languages.language import Language
from solvers.messages import gettext, gettext_lazy, quote

MOST_WORDS, SHORTEST, LONGEST, LONGEST_CLUE = 60, 2, 30, 120
LONGEST_PHRASE = 4  # In words.
WORDS = Text(
    "words",
    gettext_lazy("Words"),
    gettext_lazy("Up to {most}, on lines or between commas. To give your own clue: otter = It swims.", most=MOST_WORDS),
)

# As in 1. 1) (1) 1: #1 or 1 –, and the same with a letter or a Roman numeral.
LABEL = re.compile(
    r"(?:^|(?<=[\s,;]))(?:[(\[#]?\d{1,3}(?:\s*[.):\]–—-]+|(?=[\s,;]|$))"
    r"|\(?(?:[a-z]|[ivx]{2,6})(?:\)|[.:](?=\s+\w|\w\w))|[a-z]\s[–—-]\s)",
    re.IGNORECASE,
)
BULLETS, DASHES = "*•◦▪●○☐□✓>+\uf0b7", "–—-"
SIGN = re.compile(r"(.+?) ?([=:\t]| [–—-] )\s*(.*)")
NUMBERED = re.compile(r"[^\W\d]{2}[^\d,;:=\t]* \d+\b[^,;:=\t]*")  # As in Week 3 spellings.
INSTRUCTION = re.compile(r"[:!\t_]|^[A-Z][^\s,]*( [^\s,]+){2,}$")  # As in Test on Friday.
EXAMPLE = re.compile(r"([^\W\d]+)(?:\. | \()(?=.*\b(?i:\1)\b)([A-Z]\S*(?: [^\s)]+){2,})\)?")  # As in go. I go home.
ENDING = re.compile(r"(?<![^\W\d])([^\W\d]+)\((\w+)\)")  # As in accident(ally).
BETWEEN = re.compile(rf"[,;\t/|()→{BULLETS}]|\s\s+|\s[–—-]\s")
NO_TILE = re.compile(r"[\s'’‘`ʼ.‐‑–-]")
AROUND = ' .!?*"“”„«»[]_'


class Line(NamedTuple):
    parts: list[str]
    clue: str = ""
    heading: str = ""
    is_labelled: bool = False


def read_entries(params: Params, alphabet: Alphabet, wants_clues: bool = False) -> tuple[list[Entry], list[str]]:
    """The usable entries of a spelling list, and notes for the teacher on anything else in it."""
    entries: dict[str, Entry] = {}
    notes: list[str] = []
    for written, clue in _written(WORDS.text(params), language_of(alphabet.language), wants_clues, notes):
        entry = Entry(written, NO_TILE.sub("", alphabet.fold(written)), clue)
        if clue and not wants_clues:
            message = gettext("{clue} is taken for a clue to {word}. It prints if Clues is set to Definitions.")
            notes.append(message.format(clue=quote(clue), word=quote(written)))
            entry = entry._replace(clue="")
        if fault := _fault(entry, alphabet):
            notes.append(fault)
        elif entries.setdefault(written.casefold().replace("’", "'"), entry) is not entry:
            notes.append(gettext("{word} is in the list twice, and is used once.", word=quote(written)))
    WORDS.check_count(len(entries), MOST_WORDS, gettext_lazy("That is {count} words, and a sheet takes up to {most}."))
    if not entries:
        raise WORDS.error(" ".join(notes[:3]) or gettext("Type some words."), unfinished=not notes)
    return list(entries.values()), list(dict.fromkeys(notes))


def _written(text: str, language: Language, wants_clues: bool, notes: list[str]) -> Iterator[tuple[str, str]]:
    """Each entry as it was written, with any clue. Headings are skipped, with a note."""
    typed = [line.strip() for line in text.splitlines() if line.strip()]
    lines = [_read_line(line, language, wants_clues and len(typed) > 1) for line in typed]
    are_labelled = sum(line.is_labelled for line in lines) > max(len(lines) / 2, 2)
    for place, (raw, line) in enumerate(zip(typed, lines, strict=True)):
        if len(typed) == 1 or line.is_labelled or (line.heading and _is_list(line, language)):
            continue
        is_title = place == 0 and _is_title(raw, typed[1], language)
        if is_title or _names_a_list(raw, language) or (are_labelled and INSTRUCTION.search(raw)):
            lines[place] = Line([], heading=raw.strip(" :_"))
    loose = [part.split() for line in lines if not (line.is_labelled or line.clue) for part in line.parts]
    are_rows = median([1 if _has_tiny(words) else len(words) for words in loose] or [0]) > 2
    for line in lines:
        if line.heading:
            notes.append(gettext("{words} is taken for a heading.", words=quote(line.heading)))
        parts = line.parts
        if len(parts) == 1 and not (line.is_labelled or line.clue):
            parts = _row_or_phrase(parts[0], are_rows, len(lines) == 1, notes)
        yield from ((written, line.clue) for written in map(_trimmed, parts) if written)


def _is_list(line: Line, language: Language) -> bool:
    """Whether entries follow a heading, as in Extra: ache, yacht. They do not in Week 4: the suffix -ly."""
    return len(line.parts) > 1 or (_names_a_list(line.heading, language) and " " not in "".join(line.parts).strip())


def _is_title(first: str, second: str, language: Language) -> bool:
    if NUMBERED.fullmatch(first):
        return not NUMBERED.fullmatch(second)
    return first.istitle() and first.lower() in language.headings and not second.istitle()


def _names_a_list(text: str, language: Language) -> bool:
    """Whether text is the name of a list, as Red group and Bonus word are."""
    words = text.lower().split()
    is_phrase = len(words) > 1 and text[0].isupper() and not re.search("[,;:=\t]| [–—-] ", text)
    return is_phrase and any(word in language.headings for word in words)


def _read_line(line: str, language: Language, wants_clues: bool) -> Line:
    bare = line.lstrip(BULLETS + DASHES + " \t")
    label = LABEL.match(bare)
    text = bare[label.end() if label else 0 :].strip()
    last = rf"(?:{'|'.join(language.joiners)}) (?=[^,]*$)"  # As in cat, dog and hen.
    joiner = rf",\s*{last}"
    whole = Line(_parts(re.sub(rf"(,\s*\w+) {last}", r"\1,", text), joiner), is_labelled=text != line)
    if example := EXAMPLE.fullmatch(text):
        word, sentence = example.groups()
        return whole._replace(parts=[word], clue=re.sub(f"(?i){word}", "____", sentence))
    if not (split := SIGN.fullmatch(text)):
        return whole
    head, sign, rest = split.groups()
    if label and sign != "=" and (LABEL.match(rest) or LABEL.match(f"{head.split()[-1]}{sign}")):
        return whole  # It is a row of labelled words, as in 1: cat 2: dog.
    parts = _parts(rest, joiner)
    is_list = not wants_clues and len(rest.split()) <= 1.5 * len(parts)
    is_heading = not parts or head[-1].isdigit() or _names_a_list(head, language) or (is_list and len(parts) > 1)
    if sign == ":" and is_heading:
        return whole._replace(parts=parts, heading=head)
    has_more_entries = is_list or sign in rest or (sign == "\t" and len(rest.split()) < 3)
    is_row = sign not in ":=" and not wants_clues and has_more_entries
    return whole if is_row else whole._replace(parts=_parts(head, joiner), clue=rest)


def _parts(text: str, joiner: str) -> list[str]:
    text = ENDING.sub(r"\1,\1\2", LABEL.sub(",", text))
    return [part for part in BETWEEN.split(re.sub(joiner, ",", text)) if part.strip(AROUND + DASHES)]


def _row_or_phrase(text: str, are_rows: bool, is_alone: bool, notes: list[str]) -> list[str]:
    """The entries in text with no commas: its words if it is long or most lines are rows, or else the whole."""
    words = text.split()
    if len(words) > LONGEST_PHRASE or (is_alone and len(words) > 2) or (are_rows and not _has_tiny(words)):
        return words
    if len(words) > 2 or (is_alone and len(words) == 2):
        notes.append(
            gettext("{words} is taken for one entry. Commas would part its words.", words=quote(_trimmed(text)))
        )
    return [text]


def _has_tiny(words: list[str]) -> bool:
    """Whether any word has only one or two letters, which marks a phrase such as "in front of"."""
    return min(map(len, words)) <= 2


def _trimmed(part: str) -> str:
    written = " ".join(part.strip(AROUND).split())
    return f"{written}." if re.fullmatch(r"(\w\.)+\w", written) else written  # As in a.m.


def _fault(entry: Entry, alphabet: Alphabet) -> str:
    """Why an entry must be left out, or nothing."""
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
