"""The language of the pages. It follows the browser, until a visitor chooses another."""

from functools import lru_cache

from django.conf import settings
from django.utils import translation

ENGLISH = "en"


def page_language() -> str:
    """With no region, as a dictionary's is."""
    return (translation.get_language() or ENGLISH).partition("-")[0]


def is_offered(code: str) -> bool:
    return code in dict(settings.LANGUAGES)


class Translator:
    """Django's, with a memory. It would search each app's catalogue in turn, for a score of messages a keystroke."""

    def gettext(self, message: str) -> str:
        return _translated(translation.get_language(), message)

    def ngettext(self, singular: str, plural: str, count: int) -> str:
        return _counted(translation.get_language(), singular, plural, count)


@lru_cache(maxsize=5_000)
def _translated(language: str, message: str) -> str:
    return translation.gettext(message)


@lru_cache(maxsize=5_000)
def _counted(language: str, singular: str, plural: str, count: int) -> str:
    return translation.ngettext(singular, plural, count)
