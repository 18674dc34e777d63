import pytest

from puzzlesite.dictionaries import drafts


@pytest.fixture(autouse=True)
def drafts_in_this_process(monkeypatch):
    """A subprocess could not see the test's database. The browser tests use a real one."""
    monkeypatch.setattr(drafts, "launch", drafts.work_on)
