"""The dictionaries that visitors can use."""

from django.db import DEFAULT_DB_ALIAS

from puzzlesite.dictionaries.models import Dictionary, Edition
from solvers.fields import Params, Text, quote

DICTIONARY = Text("dictionary", "Dictionary", "The slug of a dictionary. The site's default if empty.")

# Every keystroke runs this, and the ORM takes ten times as long to write it as the database takes to answer.
VISIBLE = """
    SELECT d.*, e.digest, e.language, e.folding, e.word_count
    FROM dictionaries_dictionary d JOIN dictionaries_edition e ON e.id = d.current_id
    WHERE d.visible ORDER BY d.is_default DESC, d.name
"""


def visible_editions() -> list[Edition]:
    """The current edition of each, the default's first. Asked afresh for every request, so an upload shows at once."""
    editions = []
    for dictionary in Dictionary.objects.raw(VISIBLE):
        columns = {"id": dictionary.current_id, "dictionary_id": dictionary.pk}
        columns |= {name: getattr(dictionary, name) for name in ("digest", "language", "folding", "word_count")}
        editions.append(Edition.from_db(DEFAULT_DB_ALIAS, [*columns], [*columns.values()]))
        editions[-1].dictionary = dictionary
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
