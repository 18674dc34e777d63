from functools import cache

import pytest

from puzzlesite.dictionaries import builtin
from puzzlesite.dictionaries.importing import drafts, ranking
from puzzlesite.web import background
from solvers.lexicon import FAMILIAR
from tests.dictionaries.files import reading

english_tiers = cache(builtin.english_tiers)


@pytest.fixture(autouse=True)
def drafts_at_once(monkeypatch):
    """No runner's thread could see the test's database. The browser tests use a real one."""

    def start(*arguments, queue=drafts.start):
        queue(*arguments)
        background.run_next(drafts.PrepareDraft)

    monkeypatch.setattr(drafts, "start", start)


@pytest.fixture(scope="module", autouse=True)
def loaded_tables():
    """Each import forks, and would spend seconds on loading frequencies and encodings for itself."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(builtin, "english_tiers", english_tiers)
        for language in "en", "fr":
            reading("table", language)
        yield


@pytest.fixture
def unranked(monkeypatch):
    """For a test that has no use for frequencies, which take a second or two to load in each language."""
    monkeypatch.setattr(ranking, "by_frequency", lambda words, language: dict.fromkeys(words, FAMILIAR))
