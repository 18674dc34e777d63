"""From bytes to text: a byte-order mark, then NUL bytes, then strict UTF-8, then a guess."""

import codecs
import re
from contextlib import suppress
from itertools import islice

import chardet

from puzzlesite.dictionaries.reading.report import Report
from puzzlesite.dictionaries.wordlist import CannotPublish
from solvers.alphabet import OTHER, Alphabet

MARKS = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF32_LE: "utf-32-le",  # Ahead of UTF-16, whose mark it starts with.
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
# A short list gives chardet little to go on, so the language has a say. The likeliest come first.
WESTERN = ["cp1252", "iso8859-15", "mac-roman", "cp850"]
USUAL = {
    "pl": ["cp1250", "iso8859-2", "cp852"],
    "tr": ["cp1254", "cp857"],
    "el": ["cp1253", "iso8859-7"],
    "ru": ["cp1251", "koi8-r", "cp866"],
    "uk": ["cp1251", "koi8-u", "cp866"],
}
SAMPLE = 100_000
COLOURS = re.compile(r"\x1b\[[0-9;]{0,20}m")  # Left by a terminal.


def decode(data: bytes, chosen: str, alphabet: Alphabet, report: Report) -> str:
    encoding, why = (chosen, "as chosen") if chosen else _detect(data, alphabet)
    try:
        text = data.decode(encoding, "strict" if chosen else "replace")
    except (LookupError, ValueError) as error:
        if isinstance(error, UnicodeDecodeError):
            line = data.count(b"\n", 0, error.start) + 1
            raise CannotPublish(f"Line {line:,} is not valid {encoding}. Choose another encoding, or none.") from None
        raise CannotPublish(f"There is no text encoding called {encoding!r}. Try utf-8, utf-16 or cp1252.") from None
    text = COLOURS.sub("", text).rstrip("\0\x1a")
    if _more_than_strays(len(re.findall(r"[\0-\x08\x0e-\x1f]", text[:SAMPLE])), len(text[:SAMPLE])):
        raise CannotPublish(
            f"The file is not text{f' in {chosen}' if chosen else ''}. Save it as plain text, CSV or XLSX."
        )
    report.encoding = f"{encoding} ({why})"
    return text.replace("\ufeff", "").replace("\0", "")


def _more_than_strays(count: int, length: int) -> bool:
    return count > max(1, length / 100)


def _detect(data: bytes, alphabet: Alphabet) -> tuple[str, str]:
    for mark, encoding in MARKS.items():
        if data.startswith(mark):
            return encoding, "by its byte-order mark"
    head = data[:SAMPLE]
    if _more_than_strays(head.count(0), len(head)) and 0 in head.rstrip(
        b"\0"
    ):  # UTF-16 with no mark would pass as UTF-8.
        width = 32 if head.count(b"\0\0") * 5 > len(head) else 16
        little = head[width // 8 - 1 :: width // 8].count(0) > head[:: width // 8].count(0)
        return f"utf-{width}-{'le' if little else 'be'}", "by its zero bytes"
    with suppress(UnicodeDecodeError):
        data.decode("utf-8")
        return "utf-8", "valid throughout"
    accented = b"\n".join(
        line[0] for line in islice(re.finditer(rb"[!-~]{0,30}[\x80-\xff][!-\xff]{0,99}", data), 5_000)
    )
    mostly = accented.decode("utf-8", "replace")
    if 2 * mostly.count("\ufffd") < sum(not character.isascii() for character in mostly):
        return "utf-8", "with some damaged lines"
    return _guess(accented, alphabet), "a guess: check the accents"


def _guess(sample: bytes, alphabet: Alphabet) -> str:
    detected = codecs.lookup(chardet.detect(sample)["encoding"] or "cp1252").name
    usual = USUAL.get(alphabet.language, WESTERN)
    # No Latin list is mostly accents. Read as one, Cyrillic or Greek would fold into plausible nonsense.
    mostly_high = sum(byte > 127 for byte in sample) > 4 * len(re.findall(rb"[A-Za-z]", sample))
    if alphabet.language == OTHER or ("a" in alphabet.letters and mostly_high):
        return detected

    def sense(encoding: str) -> tuple[int, int]:
        """How many words are of the language's letters, and how many of those have their capitals in order."""
        words = sample.decode(encoding, "replace").split()
        words = [word for word in words if all(c.isascii() or c in alphabet.letters for c in alphabet.fold(word))]
        return len(words), sum(
            word[1:] in (word[1:].lower(), word[1:].upper()) and not word.istitle() for word in words
        )

    # Cyrillic's encodings all give letters, so only chardet can tell them apart.
    return max([detected, *usual] if mostly_high and detected in usual else [*usual, detected], key=sense)
