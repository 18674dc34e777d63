"""Temporary files that do not outlast a kill.

Each temporary folder has a lock beside it, which its process holds. The system lets go of a dead process's locks, so a
folder whose lock is free has been abandoned, and whoever next makes one there removes it.
"""

import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from secrets import token_hex
from typing import BinaryIO

from filelock import FileLock

PREFIX = "tilewright-scratch-"
LOCKS = f"{PREFIX}{'[0-9a-f]' * 12}.lock"


@contextmanager
def folder_in(parent: Path) -> Iterator[Path]:
    """A private folder, which is removed afterwards."""
    _remove_abandoned(parent)
    folder = parent / f"{PREFIX}{token_hex(6)}"
    try:
        with FileLock(folder.with_suffix(".lock")):
            folder.mkdir(mode=0o700)
            yield folder
    finally:
        _remove(folder)


def _remove_abandoned(parent: Path) -> None:
    for lock in parent.glob(LOCKS):
        with suppress(OSError):  # Its process is alive, or it is another account's.
            if (folder := lock.with_suffix("")).exists():  # Until then, its process may be about to take the lock.
                with FileLock(lock, blocking=False):
                    pass
                _remove(folder)


def _remove(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    with suppress(OSError):
        folder.with_suffix(".lock").unlink()


@contextmanager
def for_temporary_files(parent: Path) -> Iterator[None]:
    """Keep in one such folder every temporary file of this process and its children, whatever library makes it."""
    with ExitStack() as stack:
        with suppress(OSError):  # A command must still run on a full disk, so there it uses the system's folder.
            parent.mkdir(exist_ok=True)
            tempfile.tempdir = os.environ["TMPDIR"] = str(stack.enter_context(folder_in(parent)))
        yield


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A private file to write, which takes this name only once it is whole and on the disk."""
    if nameless := _nameless_file(path.parent):
        with nameless:
            yield nameless
            _sync(nameless)
            with _draft_of(path) as draft:
                _name(nameless, draft)
    else:
        with _draft_of(path) as draft, draft.open("wb") as file:
            draft.chmod(0o600)
            yield file
            _sync(file)


@contextmanager
def _draft_of(path: Path) -> Iterator[Path]:
    """Where to make a file that is then moved to this path."""
    path.parent.stat()  # The lock would make a folder that is missing, and so hide a slip.
    with folder_in(path.parent) as folder:
        yield folder / path.name
        (folder / path.name).replace(path)


def _nameless_file(folder: Path) -> BinaryIO | None:
    """A file that vanishes with its process unless it is given a name. Most of Linux's file systems have them."""
    if sys.platform == "linux" and Path("/proc/self/fd").exists():
        with suppress(OSError):
            return os.fdopen(os.open(folder, os.O_TMPFILE | os.O_WRONLY, 0o600), "wb")
    return None


def _name(nameless: BinaryIO, path: Path) -> None:
    # Python follows the link in /proc only if it is given a `src_dir_fd`, which the absolute path then overrides.
    os.link(f"/proc/self/fd/{nameless.fileno()}", path, src_dir_fd=nameless.fileno())


def _sync(file: BinaryIO) -> None:
    file.flush()
    os.fsync(file)
