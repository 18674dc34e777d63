"""Getting at the contents of an archive, judged by its bytes and never by its name."""

import bz2
import gzip
import lzma
import re
import zlib
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from puzzlesite.dictionaries.reading.report import Report
from puzzlesite.dictionaries.reading.rows import MOST_BYTES, too_large
from puzzlesite.dictionaries.wordlist import CannotPublish

DEEPEST = 4
ARCHIVES = {"gzip": rb"\x1f\x8b", "xz": rb"\xfd7zXZ\0", "bzip2": rb"BZh\d1AY", "zip": rb"PK(\x03\x04|\x05\x06)"}
DAMAGE = (OSError, EOFError, ValueError, BadZipFile, NotImplementedError, lzma.LZMAError, zlib.error)
NOT_LISTS = {
    rb"%PDF": "a PDF",
    rb"\xd0\xcf\x11\xe0": "an old Excel or Word file, or one with a password",
    rb"\{\\rtf": "rich text (RTF)",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a": "a picture",
    rb"Rar!\x1a|7z\xbc\xaf|(?s:.{257})ustar[\0 ]": "a RAR, 7z or tar archive",
    rb"(?i)(\xef\xbb\xbf)?\s{0,99}<(!doctype|html|\?xml)": "a web page or XML",
}
PAPERWORK = re.compile(
    r"(^|/)(__MACOSX/|\.|readme|licen[cs]e|copying|changelog|credits)|\.(aff|pdf|md)$", re.IGNORECASE
)


def unpack(data: bytes, report: Report) -> bytes:
    """The text or workbook inside any archives."""
    for _ in range(DEEPEST):
        if len(data) > MOST_BYTES:
            raise too_large()
        archive = next((name for name, magic in ARCHIVES.items() if re.match(magic, data)), None)
        try:
            if archive is None or is_workbook(data):
                return _unless_unreadable(data)
            data = _open(archive, data, report)
        except DAMAGE:
            raise CannotPublish(
                f"The {archive} archive is damaged or cut short. Make it again, or upload the list."
            ) from None
        report.notes.append(f"The list was unpacked from a {archive} archive.")
    raise CannotPublish("The file is archives inside archives. Upload the list itself.")


def is_workbook(data: bytes) -> bool:
    if not re.match(ARCHIVES["zip"], data):
        return False
    with ZipFile(BytesIO(data)) as archive:
        if "xl/workbook.xml" not in archive.namelist():
            return False
        if sum(_checked(member).file_size for member in archive.infolist()) > MOST_BYTES:
            raise too_large()
        return True


def _unless_unreadable(data: bytes) -> bytes:
    for magic, what in NOT_LISTS.items():
        if re.match(magic, data):
            raise CannotPublish(f"The file is {what}, not text. Save the list as plain text, CSV or XLSX.")
    return data


def _open(archive: str, data: bytes, report: Report) -> bytes:
    """Read one byte past the limit at most, whatever the archive claims."""
    if archive != "zip":
        opener = {"gzip": gzip, "xz": lzma, "bzip2": bz2}[archive]
        return bytes(opener.open(BytesIO(data)).read(MOST_BYTES + 1))
    with ZipFile(BytesIO(data)) as zipped:
        if {"word/document.xml", "content.xml", "Index/Document.iwa"} & set(zipped.namelist()):
            raise CannotPublish(
                "The file is a Word, OpenDocument or Apple document. Save it as plain text, CSV or XLSX."
            )
        files = [member for member in zipped.infolist() if not member.is_dir()]
        if not files:
            raise CannotPublish("The zip archive is empty.")
        chosen = max(files, key=lambda member: (not PAPERWORK.search(member.filename), member.file_size))
        if len(files) > 1:
            report.notes.append(f"The archive holds {len(files):,} files. Only {chosen.filename!r} was read.")
        return zipped.open(_checked(chosen)).read(MOST_BYTES + 1)


def _checked(member: ZipInfo) -> ZipInfo:
    if member.flag_bits & 1:
        raise CannotPublish("The zip archive has a password. Upload one without.")
    # zipfile puts no bound on what one read of any other method unpacks.
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise CannotPublish("The zip archive uses an unusual method. Make it again with the default one, Deflate.")
    return member
