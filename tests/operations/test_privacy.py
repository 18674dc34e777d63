"""No other account on the machine can read what the site stores, and its log gives away no code."""

import logging
import sys

import pytest

from puzzlesite.operations.logs import Formatter
from puzzlesite.play.rooms import store as rooms
from puzzlesite.puzzles import models as links
from tests.releases import FORMAT_2, empty_site, unpack
from tests.sites import ROOT, Site

on_unix = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no modes")
WITH_NO_UMASK = "sh", "-c", 'umask 0 && exec "$0" "$@"', sys.executable, str(ROOT / "manage.py")


def is_private(path):
    return path.stat().st_mode & 0o077 == 0


@on_unix
@pytest.mark.slow
def test_whatever_a_command_makes_is_private_in_an_open_folder_under_any_umask(tmp_path):
    (data := tmp_path / "data").mkdir()
    data.chmod(0o755)
    Site(data, WITH_NO_UMASK).run("restore", FORMAT_2 / "backup.gz")
    assert (data / "tilewright.sqlite3").exists()
    assert [path.name for path in data.rglob("*") if not is_private(path)] == []
    assert data.stat().st_mode & 0o777 == 0o755


@on_unix
def test_a_start_closes_what_a_release_left_open_and_nothing_else(first_start, tmp_path):
    site = unpack(FORMAT_2, empty_site(first_start, tmp_path))
    site.program = WITH_NO_UMASK
    database = [site.data / f"tilewright.sqlite3{end}" for end in ("", "-wal", "-shm")]
    theirs, indexes = site.data / "notes.txt", site.data / "cache" / "tilewright-indexes"
    for file in *database, theirs:
        file.touch()
    for path in *database, theirs, indexes, site.data:
        path.chmod(0o755)
    with site.start(workers=1):
        site.api("puzzles", {"kind": "letters", "params": {"letters": "private"}})
        assert [path.name for path in (*database, indexes) if not is_private(path)] == []
    assert [path.stat().st_mode & 0o777 for path in (theirs, site.data)] == [0o755, 0o755]


@pytest.mark.parametrize(
    "text",
    [
        "Internal Server Error: /r/bcd-fgh/",
        "Internal Server Error: /r/bcd fgh/screen/",
        "Referer checking failed - https://tiles.example/r/?code=bcdfgh does not match",
        "DETAIL: Key (code)=(BCDFGH) already exists.",
        "Reverse for 'play' with arguments '('bcdfgh234567',)' not found.",
    ],
)
def test_no_code_is_logged_in_a_message_or_an_exception(text):
    error = ValueError(text)
    logged = Formatter().format(logging.makeLogRecord({"msg": text, "exc_info": (ValueError, error, None)}))
    assert logged.count("…") == 2
    assert "bcd" not in logged.lower()
    assert "fgh" not in logged.lower()


@pytest.mark.parametrize("module", [links, rooms], ids=["link", "room"])
def test_a_code_of_any_characters_is_known_on_its_own(module):
    codes = " ".join(character * module.CODE_LENGTH for character in module.CODE_CHARACTERS)
    assert set(Formatter().format(logging.makeLogRecord({"msg": codes})).split()) == {"…"}


def test_a_traceback_keeps_its_files_and_lines():
    text = 'File "/opt/puzzlesite/puzzles/models.py", line 76, in find\n  links.filter(code=code.lower())'
    assert Formatter().format(logging.makeLogRecord({"msg": text})) == text
