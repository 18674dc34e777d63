"""The dictionaries that visitors can use."""

from puzzlesite.dictionaries.models import Dictionary, Edition
from solvers.fields import Params, Text, quote

DICTIONARY = Text("dictionary", "Dictionary", "The slug of a dictionary. The site's default if empty.")


def visible_editions() -> list[Edition]:
    """The current edition of each, the default's first. Asked afresh for every request, so an upload shows at once."""
    dictionaries = Dictionary.objects.filter(visible=True).select_related("current").defer("current__content")
    editions = []
    for dictionary in dictionaries:
        if dictionary.current:
            dictionary.current.dictionary = dictionary
            editions.append(dictionary.current)
    return editions


def choose(params: Params, editions: list[Edition]) -> Edition:
    """The edition that a request names. A hidden dictionary and a missing one get the same answer."""
    if not editions:
        raise DICTIONARY.error("This site has no dictionary yet. An admin can upload one.")
    slug = DICTIONARY.text(params).lower() or editions[0].dictionary.slug
    for edition in editions:
        if edition.dictionary.slug == slug:
            return edition
    slugs = ", ".join(edition.dictionary.slug for edition in editions)
    raise DICTIONARY.error(f"There is no dictionary called {quote(slug)}. Choose from: {slugs}.")
