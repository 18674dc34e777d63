"""Each language's catalogue is whole, up to date with the source, and compiled."""

import re
import shutil

import polib
import pytest
from django.conf import settings

from tests.messages.gathering import start_catalogue

CATALOGUES = {path.parts[-3]: path for path in sorted(settings.LOCALE_PATHS[0].glob("*/*/django.po"))}
each_language = pytest.mark.parametrize("language", CATALOGUES)


def texts(entries):
    return {(each.msgctxt, each.msgid, each.msgid_plural or ""): each.msgstr_plural or each.msgstr for each in entries}


def holes(text):
    """Its values and its tags."""
    return set(re.findall(r"{[^}]*}|%\(\w+\)s|<[^>]*>", text))


@pytest.fixture(scope="module")
def gathered(tmp_path_factory):
    """A new language's catalogue, made as the manual says in a copy of the source."""
    if not shutil.which("xgettext"):
        pytest.skip("GNU gettext is not installed")
    return polib.pofile(start_catalogue(tmp_path_factory.mktemp("gathered"), "de"))


def test_the_site_speaks_four_languages():
    assert [code for code, _ in settings.LANGUAGES] == ["en-gb", *CATALOGUES] == ["en-gb", "es", "fr", "nl"]


def test_no_catalogue_is_out_of_date(gathered):
    """If this fails, run `uv run manage.py update_translations`."""
    for path in CATALOGUES.values():
        assert texts(polib.pofile(path)).keys() == texts(gathered).keys()


@each_language
def test_every_message_is_translated_with_its_own_values_and_tags(language):
    entries = polib.pofile(CATALOGUES[language])
    assert [each.msgid for each in entries if not each.translated()] == []
    for each in entries:
        for translation in each.msgstr_plural.values() or [each.msgstr]:
            assert holes(translation) in (holes(each.msgid), holes(each.msgid_plural or each.msgid)), translation
            assert '"' not in re.sub("<[^>]*>", "", translation), "it could end an attribute"


@each_language
def test_the_compiled_catalogue_is_the_written_one(language):
    path = CATALOGUES[language]
    assert texts(polib.mofile(str(path.with_suffix(".mo")))) == texts(polib.pofile(path))
