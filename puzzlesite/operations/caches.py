"""The site's folders under `cache/`. The data folder may hold other people's files too, and those are never touched."""

import json
import re
import shutil
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.management import call_command

from puzzlesite.environment import fingerprint

FINGERPRINT = "[0-9a-f]" * 16
LONGEST_WRITE = 60  # Seconds. A half-written file that has not grown for so long has lost its writer.


def collect_static(say: Callable[[str], None]) -> None:
    """Collecting takes seconds even when nothing has changed, so first ask whether a source or a copy has."""
    root = Path(settings.STATIC_ROOT)
    stamp = root / ".collected"

    def state() -> bytes:
        sources = [Path(storage.path(name)) for finder in finders.get_finders() for name, storage in finder.list([])]
        copies = [path for path in root.rglob("*") if path.is_file() and path != stamp]
        return f"{fingerprint(sources)} {fingerprint(copies)}".encode()

    if not stamp.exists() or stamp.read_bytes() != state():
        say("Collecting static files…")
        shutil.rmtree(root, ignore_errors=True)
        call_command("collectstatic", interactive=False, verbosity=0)
        stamp.write_bytes(state())


def drop_other_versions() -> None:
    for folder in set(settings.CACHE_DIR.glob(f"tilewright-kernels-{FINGERPRINT}")) - {settings.KERNEL_DIR}:
        shutil.rmtree(folder, ignore_errors=True)
    _drop_unlabelled_caches()
    _drop_unlabelled_static()


def drop_half_written() -> None:
    """Remove the indexes and kernels that a killed process was writing."""
    for path in *settings.INDEX_DIR.glob("*.draft"), *settings.KERNEL_DIR.rglob("*.tmp.*"):
        with suppress(OSError):
            if time.time() - path.stat().st_mtime > LONGEST_WRITE:
                path.unlink()


def _drop_unlabelled_caches() -> None:
    """The first release's folders do not bear our name, so only its own sorts of file are taken out of them."""
    ours = re.compile(r"indexes/([0-9a-f]{64}|wordnet-[0-9a-f]{16})\.1\.(index|lock|draft)|kernels/[^/]+/[^/]+\.nb[ic]")
    for folder in settings.CACHE_DIR.glob(FINGERPRINT):
        _remove([path for path in folder.rglob("*") if ours.fullmatch(path.relative_to(folder).as_posix())], folder)


def _drop_unlabelled_static() -> None:
    """The first release collected into `static/`, and left its stamp beside the list of what it put there."""
    folder = settings.DATA_DIR / "static"
    if stamps := list(folder.glob(f".collected-{FINGERPRINT}")):
        with suppress(OSError, ValueError, KeyError):
            paths = json.loads((manifest := folder / "staticfiles.json").read_bytes())["paths"]
            copies = [folder / f"{name}{end}" for name in [*paths, *paths.values()] for end in ("", ".gz", ".br")]
            _remove([*copies, manifest, *stamps], folder)


def _remove(files: Iterable[Path], top: Path) -> None:
    """And each folder, up to `top`, that this leaves empty."""
    for file in files:
        with suppress(OSError):
            file.unlink()
            for folder in file.relative_to(top).parents:
                (top / folder).rmdir()
