"""The dictionaries that visitors can use."""

from django.db import DEFAULT_DB_ALIAS

from puzzlesite.dictionaries.models import Dictionary, Edition
from solvers.fields import Params, Text, quote

DICTIONARY = Text("dictionary", "Dictionary", "The slug of a dictionary. The site's default if empty.")

# Every keystroke runs this, and the ORM takes ten times as long to write it as the database takes to answer.
VISIBLE = """
    SELECT d.*, e.digest, e.language, e.folding, e.word_count
    FROM dictionaries_dictionary d JOIN dictionaries_edition e ON e.id = d.current_id
    WHERE d.visible AND %s IN ('', d.slug) ORDER BY d.is_default DESC, d.name
"""


def visible_editions() -> list[Edition]:
    """The current edition of each, the default's first. Asked afresh for every request, so an upload shows at once."""
    return _editions(VISIBLE, "")


def visible_edition(slug: str) -> Edition | None:
    """The current edition of one or, with no slug, of the default."""
    if not slug.isprintable():  # The database cannot be asked about a NUL.
        return None
    return next(iter(_editions(f"{VISIBLE} LIMIT 1", slug)), None)


def choose(params: Params) -> Edition:
    """The edition that a request names. A hidden dictionary and a missing one get the same answer."""
    if edition := visible_edition(slug := DICTIONARY.text(params).lower()):
        return edition
    if slugs := ", ".join(each.dictionary.slug for each in visible_editions()):
        raise DICTIONARY.error(f"There is no dictionary called {quote(slug)}. Choose from: {slugs}.")
    raise DICTIONARY.error("This site has no dictionary yet. An admin can upload one.")


def _editions(query: str, slug: str) -> list[Edition]:
    editions = []
    for dictionary in Dictionary.objects.raw(query, [slug]):
        columns = {"id": dictionary.current_id, "dictionary_id": dictionary.pk}
        columns |= {name: getattr(dictionary, name) for name in ("digest", "language", "folding", "word_count")}
        editions.append(Edition.from_db(DEFAULT_DB_ALIAS, [*columns], [*columns.values()]))
        editions[-1].dictionary = dictionary
    return editions
