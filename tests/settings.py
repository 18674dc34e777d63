"""The site's settings, kept away from any real data."""

import os
from pathlib import Path

for name in [name for name in os.environ if name.startswith("TILEWRIGHT_") and name != "TILEWRIGHT_REFERENCE_LISTS"]:
    del os.environ[name]
# It outlives a run, so that kernels are compiled only when they change.
os.environ["TILEWRIGHT_DATA_DIR"] = str(Path(__file__).parent.parent / ".pytest_cache" / "data")
os.environ["TILEWRIGHT_RATE_LIMIT"] = "0"
os.environ["TILEWRIGHT_SEARCH_SECONDS"] = "30"  # So that a slow machine gives the same answers.

from puzzlesite.settings import *  # noqa: E402, F403

STORAGES["staticfiles"] = {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}  # noqa: F405
PASSWORD_HASHERS = [f"django.contrib.auth.hashers.{name}PasswordHasher" for name in ("MD5", "PBKDF2")]
# Each test process has its own database, by which it would tidy away the others' indexes.
INDEX_DIR /= os.environ.get("PYTEST_XDIST_WORKER", "main")  # noqa: F405
