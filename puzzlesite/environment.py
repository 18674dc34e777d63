"""What the settings learn from the machine."""

import hashlib
import os
import secrets
from collections.abc import Iterable
from contextlib import suppress
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Any, cast
from urllib.parse import SplitResult, urlsplit

import dj_database_url
from filelock import FileLock
from platformdirs import user_data_path

PACKAGE = Path(__file__).resolve().parent
IN_CHECKOUT = not (PACKAGE / "templates").is_dir()  # A wheel carries templates and static files inside the package.

# Within the data folder.
SQLITE_NAME, SECRET_NAME, CACHE_NAME = "tilewright.sqlite3", "secret-key", "cache"
INDEXES_NAME = f"{CACHE_NAME}/tilewright-indexes"
OWN_FILES = SQLITE_NAME, f"{SQLITE_NAME}-wal", f"{SQLITE_NAME}-shm", f"{SQLITE_NAME}-journal", SECRET_NAME


def number(name: str, default: float) -> float:
    text = os.environ.get(name, "").strip()
    if text and not text.replace(".", "", 1).isdecimal():
        raise SystemExit(f"{name} must be a number, zero or more, and it is {text!r}.")
    return float(text) if text else default


def networks(name: str) -> list[IPv4Network | IPv6Network]:
    try:
        return [ip_network(each, strict=False) for each in os.environ.get(name, "").replace(",", " ").split()]
    except ValueError as error:
        raise SystemExit(f"{name} must list addresses or networks, such as 127.0.0.1,10.0.0.0/8: {error}.") from None


def origin(name: str) -> SplitResult | None:
    if not (text := os.environ.get(name, "").strip().rstrip("/")):
        return None
    if (url := urlsplit(text)).scheme not in ("http", "https") or not url.hostname or url.path:
        raise SystemExit(f"{name} must be an address with no path, such as https://tiles.example, and it is {text!r}.")
    return url


def postgresql(url: str) -> dict[str, Any]:
    """Django's settings for a DATABASE_URL.

    Connections are checked before each request, so that the site recovers when the database does.
    """
    try:
        database = dict(dj_database_url.parse(url, conn_max_age=600, conn_health_checks=True))
    except ValueError:
        database = {}
    if database.get("ENGINE") != "django.db.backends.postgresql":  # The message leaves the URL out, for its password.
        raise SystemExit("DATABASE_URL must be like postgres://USER:PASSWORD@HOST/NAME. For SQLite, leave it unset.")
    return database | {"OPTIONS": {"connect_timeout": 5} | cast(dict[str, Any], database.get("OPTIONS", {}))}


def data_folder() -> Path:
    usual = PACKAGE.parent / "data" if IN_CHECKOUT else user_data_path("tilewright", appauthor=False)
    return Path(os.environ.get("TILEWRIGHT_DATA_DIR") or usual).expanduser().resolve()


def require_database() -> None:
    """Exit unless the site exists. This is asked before the settings load, which would make an empty one."""
    if os.environ.get("DATABASE_URL"):
        return
    try:
        (data_folder() / SQLITE_NAME).stat()
    except FileNotFoundError:
        raise SystemExit(no_site_in(data_folder())) from None
    except OSError as error:
        raise SystemExit(f"Cannot read the site in {data_folder()}: {error.strerror}.") from None


def no_site_in(folder: Path) -> str:
    if os.environ.get("DATABASE_URL"):
        return "There is no site in the database that DATABASE_URL names. Check it for a slip."
    return f"There is no site in {folder}. Check TILEWRIGHT_DATA_DIR for a slip, or make a site there with serve."


def make_folder(folder: Path) -> Path:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise SystemExit(f"Cannot make the folder {folder}: {error.strerror}. Set TILEWRIGHT_DATA_DIR.") from None
    return folder


def keep_private() -> None:
    """Close to other accounts whatever this process makes, and the data that is there already.

    The data folder itself keeps its mode, since it may be somebody's home.
    """
    os.umask(0o077)
    for name in *OWN_FILES, INDEXES_NAME:
        path = data_folder() / name
        with suppress(OSError):  # It is not there yet, or is another account's.
            path.chmod(path.stat().st_mode & 0o700)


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
