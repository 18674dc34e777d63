"""The site's folders under `cache/`. The data folder may hold other people's files too, and those are never touched."""

import shutil
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.management import call_command

from puzzlesite.environment import fingerprint

FINGERPRINT = "[0-9a-f]" * 16
LONGEST_WRITE = 60  # Seconds. A half-written file that has not grown for so long has lost its writer.


def collect_static(say: Callable[[str], None]) -> None:
    """Collect the static files, unless no source or copy has changed: it takes seconds even then."""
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
    """Remove the kernels that were compiled from other source."""
    for folder in set(settings.CACHE_DIR.glob(f"tilewright-kernels-{FINGERPRINT}")) - {settings.KERNEL_DIR}:
        shutil.rmtree(folder, ignore_errors=True)


def drop_half_written() -> None:
    """Remove the indexes and kernels that a killed process was writing."""
    for path in *settings.INDEX_DIR.glob("*.draft"), *settings.KERNEL_DIR.rglob("*.tmp.*"):
        with suppress(OSError):
            if time.time() - path.stat().st_mtime > LONGEST_WRITE:
                path.unlink()
