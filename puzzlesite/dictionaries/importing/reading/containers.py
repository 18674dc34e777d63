"""Getting at the contents of an archive, judged by its bytes and never by its name."""

import bz2
import gzip
import lzma
import re
import zlib
from io import BytesIO
from zipfile import BadZipFile, ZipFile

from puzzlesite.dictionaries.importing.reading.report import Report
from puzzlesite.dictionaries.wordlist import CannotPublish
from solvers.messages import gettext, gettext_lazy

MOST_BYTES = 100 * 1024 * 1024
TOO_LARGE = gettext_lazy("The file is over {most} MB once unpacked, which is the limit.", most=MOST_BYTES // 1024**2)
DEEPEST = 4
ARCHIVES = {"gzip": rb"\x1f\x8b", "xz": rb"\xfd7zXZ\0", "bzip2": rb"BZh\d1AY", "zip": rb"PK(\x03\x04|\x05\x06)"}
DAMAGE = (OSError, EOFError, ValueError, BadZipFile, NotImplementedError, lzma.LZMAError, zlib.error)
PAPERWORK = re.compile(r"(?i)(^|/)(__MACOSX/|\.|readme|licen[cs]e|copying|changelog|credits)|\.(aff|pdf|md)$")


def unpack(data: bytes, part: str, report: Report) -> tuple[bytes, bytes | None]:
    """The text or workbook inside any archives, and its affix file if it is a Hunspell dictionary."""
    affixes = None
    for _ in range(DEEPEST):
        if len(data) + len(affixes or b"") > MOST_BYTES:
            raise CannotPublish(TOO_LARGE)
        archive = next((name for name, magic in ARCHIVES.items() if re.match(magic, data)), None)
        try:
            if archive is None or is_workbook(data):
                return data, affixes
            if archive == "zip":
                data, affixes = _unzip(data, part, report)
            else:  # One byte past the limit at most, whatever the archive claims.
                data = {"gzip": gzip, "xz": lzma, "bzip2": bz2}[archive].open(BytesIO(data)).read(MOST_BYTES + 1)
        except DAMAGE:
            message = gettext("The {kind} archive is damaged or cut short. Make it again.", kind=archive)
            raise CannotPublish(message) from None
    raise CannotPublish(gettext("The file is archives inside archives. Upload the list itself."))


def is_workbook(data: bytes) -> bool:
    if data.startswith(b"PK\x03\x04"):
        return not {"xl/workbook.xml", "xl/workbook.bin", "content.xml"}.isdisjoint(ZipFile(BytesIO(data)).namelist())
    return data.startswith(b"\xd0\xcf\x11\xe0")


def choose_part(names: list[str], wanted: str, report: Report) -> str:
    """Order some sheets or files, with the one to read first."""
    if len(names) > 1 and wanted and wanted not in names:
        message = gettext("There is no {name!r} in the file. Choose from: {choices}.")
        raise CannotPublish(message.format(name=wanted, choices=", ".join(names[:20])), "part")
    chosen = wanted if wanted in names else names[0]
    if len(names) > 1:
        report.parts = [chosen, *(name for name in names[:200] if name != chosen)]
        if not wanted:
            doubt = gettext("Only {name!r} was read, and not {others}.")
            report.doubt(doubt.format(name=chosen, others=", ".join(map(repr, names[1:6]))), "part")
    return chosen


def _unzip(data: bytes, part: str, report: Report) -> tuple[bytes, bytes | None]:
    archive = ZipFile(BytesIO(data))
    members = sorted(archive.infolist(), key=lambda member: -member.file_size)
    names = [member.filename for member in members if not member.is_dir()]
    if {"word/document.xml", "Index/Document.iwa"} & set(names):
        raise CannotPublish(gettext("The file is a Word or Apple document. Save it as plain text, CSV or XLSX."))
    if any(member.flag_bits & 1 for member in members):
        raise CannotPublish(gettext("The zip archive has a password. Upload one without."))
    if not names:
        raise CannotPublish(gettext("The zip archive is empty."))
    lists = [name for name in names if not PAPERWORK.search(name)] or names
    affs = {name[:-4].lower(): name for name in names if name.lower().endswith(".aff")}
    dics = [name for name in lists if name.lower().endswith(".dic")]
    pairs = {dic: affs[dic[:-4].lower()] for dic in dics if dic[:-4].lower() in affs}
    if len(dics) == len(affs) == 1:
        pairs = dict(zip(dics, affs.values(), strict=True))
    chosen = choose_part([*pairs] or lists, part, report)
    note = (
        gettext("The list is {name!r}, with {aff!r}.") if pairs else gettext("The list is {name!r}, in a zip archive.")
    )
    report.notes.append(note.format(name=chosen, aff=pairs.get(chosen)))
    content = archive.open(chosen).read(MOST_BYTES + 1)
    return content, archive.open(pairs[chosen]).read(MOST_BYTES + 1) if pairs else None
