"""What the settings learn from the machine."""

import hashlib
import os
import secrets
from collections.abc import Iterable
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock


def number(name: str, default: float) -> float:
    text = os.environ.get(name, "").strip()
    if text and not text.replace(".", "", 1).isdecimal():
        raise ImproperlyConfigured(f"{name} must be a number, zero or more, and it is {text!r}.")
    return float(text) if text else default


def items(name: str) -> list[str]:
    return os.environ.get(name, "").replace(",", " ").split()


def make_data_folder(folder: Path) -> Path:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise SystemExit(f"Cannot make the data folder {folder}: {error.strerror}. Set TILEWRIGHT_DATA_DIR.") from None
    return folder


def stored_secret(path: Path) -> str:
    """The secret in this file, made on first use and readable by its owner alone."""
    try:
        if not (path.exists() and path.stat().st_size):
            with FileLock(path.with_suffix(".lock")):
                if not (path.exists() and path.stat().st_size):
                    path.touch(mode=0o600)
                    path.write_text(secrets.token_urlsafe(50))
        return path.read_text().strip()
    except OSError as error:
        raise SystemExit(f"Cannot keep the secret key in {path}: {error.strerror}.") from None


def fingerprint(files: Iterable[Path]) -> str:
    """A short name that changes whenever any of the files does."""
    digest = hashlib.sha256()
    for file in sorted(files):
        digest.update(file.name.encode() + file.read_bytes())
    return digest.hexdigest()[:16]
