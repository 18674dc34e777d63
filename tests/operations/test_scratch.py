"""A killed command leaves no temporary file for good."""

import os
import subprocess
import sys
from contextlib import contextmanager

import pytest

from puzzlesite.operations import caches, scratch
from tests.releases import FORMAT_2
from tests.sites import Site

AMID_A_BACKUP = """
from unittest.mock import patch
from django.core.management import call_command
with patch("puzzlesite.operations.backups._write", lambda file: print("waiting", flush=True) or input()):
    call_command("backup", {target!r})
"""
WITH_NO_NAMELESS_FILES = "import puzzlesite.operations.scratch as scratch; scratch._nameless_file = lambda _: None"
AMID_AN_UPLOAD = """
import tempfile
from django.core.files.uploadedfile import TemporaryUploadedFile
files = tempfile.mkdtemp(".mark"), TemporaryUploadedFile("list.mark", "text/plain", 0, None)
print("waiting", flush=True)
input()
"""


@pytest.fixture
def site(tmp_path):
    (temporary := tmp_path / "temporary").mkdir()
    (site := Site(tmp_path / "data", TMPDIR=str(temporary))).run("restore", FORMAT_2 / "backup.gz")
    return site


@contextmanager
def killed_afterwards(site, script):
    command = [*site.program, "shell", "--no-imports", "-c", script]
    with subprocess.Popen(command, env=site.environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout.readline().strip() == b"waiting"
            yield
        finally:
            process.kill()


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has files with no name")
def test_a_killed_backup_leaves_only_the_one_before(site, tmp_path):
    (folder := tmp_path / "backups").mkdir()
    (target := folder / "site.gz").write_text("the one before")
    with killed_afterwards(site, AMID_A_BACKUP.format(target=str(target))):
        pass
    assert (list(folder.iterdir()), target.read_text()) == ([target], "the one before")


@pytest.mark.slow
def test_where_a_killed_backup_must_leave_its_folder_the_next_removes_it(site, tmp_path):
    (folder := tmp_path / "backups").mkdir()
    (folder / "tilewright-scratch-of-mine.lock").touch()
    with killed_afterwards(site, WITH_NO_NAMELESS_FILES + AMID_A_BACKUP.format(target=str(folder / "killed.gz"))):
        site.run("backup", folder / "one.gz")
        assert list(folder.glob("*/killed.gz"))
    site.run("backup", folder / "two.gz")
    assert sorted(path.name for path in folder.iterdir()) == ["one.gz", "tilewright-scratch-of-mine.lock", "two.gz"]


@pytest.mark.slow
def test_the_next_command_removes_a_killed_ones_temporary_files_and_spares_a_running_ones(site, tmp_path):
    with killed_afterwards(site, AMID_AN_UPLOAD):
        site.run("export_words", "famille")
        assert len(list(tmp_path.rglob("*.mark"))) == 2
    site.run("export_words", "famille")
    assert [*tmp_path.rglob("*.mark"), *tmp_path.rglob(f"{scratch.PREFIX}*")] == []


@pytest.mark.parametrize("has_nameless_files", [True, False])
def test_a_file_is_replaced_only_by_a_whole_one(monkeypatch, tmp_path, has_nameless_files):
    def write(content, then=lambda: None):
        with scratch.replacing(tmp_path / "file") as file:
            file.write(content)
            then()

    if not has_nameless_files:
        monkeypatch.setattr(scratch, "_nameless_file", lambda _: None)
    write(b"whole")
    with pytest.raises(ZeroDivisionError):
        write(b"half", then=lambda: 1 / 0)
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {"file": b"whole"}


def test_half_written_caches_are_removed_unless_they_are_still_being_written(settings, tmp_path):
    settings.INDEX_DIR, settings.KERNEL_DIR = tmp_path / "indexes", tmp_path / "kernels"
    abandoned = [settings.INDEX_DIR / "wordnet.1.0a.draft", settings.KERNEL_DIR / "solvers" / "walk.1.nbc.tmp.0a"]
    whole, under_way = settings.INDEX_DIR / "wordnet.1.index", settings.INDEX_DIR / "wordnet.1.0b.draft"
    for path in *abandoned, whole, under_way:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
    for path in *abandoned, whole:
        os.utime(path, (0, 0))
    caches.drop_half_written()
    assert {path for path in tmp_path.rglob("*") if path.is_file()} == {whole, under_way}
