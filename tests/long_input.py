"""The longest text that a field takes, sent to every page that puts its query into a header."""

from urllib.parse import urlencode

from solvers.catalog import KINDS
from solvers.fields import Field

LONGEST = "\U00010428" * Field.most_characters  # A letter that takes twelve bytes in an address.


def addresses():
    for slug, kind in KINDS.items():
        for field in *kind.inputs, kind.answer:
            for page in [f"/{slug}/", f"/{slug}/deal/"] if kind.has_dealer else [f"/{slug}/"]:
                yield f"{page}?{urlencode({**kind.example, field.name: LONGEST})}"
    yield f"/spelling/?{urlencode({'words': LONGEST})}"
    yield f"/worksheet/?{urlencode({'puzzles': 1, 'hide': LONGEST})}"
    for redirected in "/admin/", "/spelling":  # Django itself refuses to redirect to over 16 KB.
        yield f"{redirected}?{urlencode({'words': LONGEST[:500]})}"
