"""What each release stored opens whole.

A folder in `releases/` holds a data folder, a backup of it and the site's replies, all made by that release's own code:
format 1 by commit 1f0d9d6. The data folder has lost its larger cache files, and nothing else.
"""

import json
import re
import shutil
import sqlite3
import tarfile
from contextlib import closing
from pathlib import Path

import pytest

from puzzlesite.dictionaries.deliveries import LATER
from tests.sites import Site, assert_holds, fetch

RELEASE = Path(__file__).parent / "releases" / "format-1"
REPLIES = json.loads((RELEASE / "replies.json").read_text("utf-8"))


@pytest.fixture
def site(first_start, tmp_path):
    """One with no database, that is spared the compiling."""
    shutil.copytree(first_start[0] / "cache", tmp_path / "data" / "cache")
    with Site(tmp_path / "data") as site:
        yield site


def assert_whole(site):
    for code, replies in REPLIES["links"].items():
        assert_holds(site.api(f"puzzles/{code}"), replies["puzzle"])
        assert_holds(site.api(f"puzzles/{code}/solution"), replies["solution"])
        assert [fetch(f"{site.url}/p/{code}/{page}")[0] for page in ("", "solution/")] == [200, 200]
    own = [each for each in site.api("dictionaries")["dictionaries"] if each["slug"] not in LATER]
    assert_holds(own, REPLIES["dictionaries"]["dictionaries"])
    assert re.findall(r"/p/(\w+)/", fetch(f"{site.url}/daily/2026-12-25/")[2].decode())[:6] == REPLIES["daily"]

    # That release could save a link that it could not open, and could delete its default dictionary.
    assert site.api(f"puzzles/{REPLIES['overlong']}/solution")["anagrams"] == [["act"], ["cat"]]
    assert fetch(f"{site.url}/p/{REPLIES['overlong']}/")[0] == 200
    assert b"Club words <small>default" in fetch(f"{site.url}/dictionaries/")[2]


def test_its_data_folder_opens_whole(site):
    with tarfile.open(RELEASE / "data.tar.xz") as archive:
        archive.extractall(site.data.parent, filter="data")
    (site.data / "static" / "mine.txt").write_text("theirs")
    with closing(sqlite3.connect(site.data / "tilewright.sqlite3")) as database, database:  # These two would expire.
        database.execute("UPDATE dictionaries_draft SET updated = datetime('now')")
        database.execute("UPDATE django_session SET expire_date = datetime('now', '+1 day')")
    assert_whole(site.start(workers=1))

    def admin(page):
        return fetch(f"{site.url}/admin/{page}", headers={"Cookie": f"sessionid={REPLIES['session']}"})[2].decode()

    assert "replaces the words of Famille (famille)" in admin("dictionaries/dictionary/draft/1/")
    assert "adds the dictionary Pets" in admin("dictionaries/dictionary/draft/2/")
    assert "keeper" in admin("auth/user/")
    assert [path.name for path in (site.data / "static").iterdir()] == ["mine.txt"]
    assert all(path.name.startswith("tilewright-") for path in (site.data / "cache").iterdir())


def test_its_backup_opens_whole(site):
    site.run("restore", RELEASE / "backup.gz")
    assert_whole(site.start(workers=1))
