"""The language of the pages. It follows the browser, until a visitor chooses another."""

from django.conf import settings
from django.utils import translation

ENGLISH = "en"


def page_language() -> str:
    """The language of this request's page, without its region, so that it can be compared with a dictionary's."""
    return (translation.get_language() or ENGLISH).partition("-")[0]


def is_offered(code: str) -> bool:
    return code in dict(settings.LANGUAGES)
