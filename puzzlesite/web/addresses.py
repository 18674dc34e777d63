"""Writing an address."""

from collections.abc import Mapping
from urllib.parse import urlencode


def url(path: str, query: Mapping[str, str]) -> str:
    """A path with its query. Slashes and commas stay as typed, so that a board can be read in its address."""
    return f"{path}?{urlencode(query, safe='/,')}".rstrip("?")
