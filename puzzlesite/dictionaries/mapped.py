"""Files that are built once and then memory-mapped, so that a machine's workers share them.

They are only a cache. One that is missing or fails its checksum is built again.
"""

import logging
import mmap
import struct
import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import accumulate
from pathlib import Path
from threading import Lock
from typing import TypeVar, cast

from django.conf import settings
from filelock import FileLock

log = logging.getLogger(__name__)

FORMAT = 1  # In every file's name. Raise it when what a section holds changes.
ALIGNMENT, MOST_OPEN = 64, 32
HEADER = struct.Struct("<16Q")  # A checksum of all that follows it, the count of sections, and each one's size.

Sections = Sequence[bytes | memoryview]
Loaded = TypeVar("Loaded")

_open: dict[str, tuple[object, object]] = {}
_changing = Lock()


@lru_cache(maxsize=MOST_OPEN)
def path_of(name: str) -> Path:
    return Path(settings.CACHE_DIR, "indexes", f"{name}.{FORMAT}.index")


def mapped(name: str, build: Callable[[], Sections], load: Callable[[Sections], Loaded]) -> Loaded:
    """What `load` makes of the file with this name, which must stand for its content.

    The result is kept while the file is untouched. Reading a mapping that has changed underfoot could crash the worker.
    """
    path = path_of(name)
    if (kept := _open.get(name)) is None or kept[0] != _identity(path):
        loaded = load(_sections(path, build))
        with _changing:
            if len(_open) >= MOST_OPEN:
                del _open[next(iter(_open))]
            _open[name] = kept = _identity(path), loaded
    return cast(Loaded, kept[1])


def _identity(path: Path) -> object:
    with suppress(OSError):
        status = path.stat()
        return status.st_ino, status.st_size, status.st_mtime_ns
    return None


def _sections(path: Path, build: Callable[[], Sections]) -> Sections:
    if (sections := _read(path)) is not None:
        return sections
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(path.with_suffix(".lock")):
            if (sections := _read(path)) is None:
                _write(path, sections := build())
    except OSError as error:
        log.error("Cannot write %s, so this worker keeps its own copy: %s", path, error.strerror)
    return _read(path) or sections or build()


def _write(path: Path, sections: Sections) -> None:
    sizes = [len(section) for section in sections]
    parts = [part for section in sections for part in (section, bytes(-len(section) % ALIGNMENT))]
    header = HEADER.pack(0, len(sizes), *sizes, *[0] * (14 - len(sizes)))
    checksum = zlib.crc32(header[8:])
    for part in parts:
        checksum = zlib.crc32(part, checksum)
    draft = path.with_suffix(".draft")
    try:
        with draft.open("wb") as file:
            file.writelines([checksum.to_bytes(8, "little"), header[8:], *parts])
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _read(path: Path) -> Sections | None:
    with suppress(OSError, ValueError, struct.error), path.open("rb") as file:
        whole = memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
        checksum, count, *sizes = HEADER.unpack_from(whole)
        if count and checksum == zlib.crc32(whole[8:]):
            starts = accumulate((size + -size % ALIGNMENT for size in sizes), initial=HEADER.size)
            return [whole[start : start + size] for start, size in zip(starts, sizes[:count], strict=False)]
    return None
