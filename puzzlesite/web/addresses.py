"""Writing an address."""

from collections.abc import Mapping
from urllib.parse import urlencode


def url(path: str, query: Mapping[str, str]) -> str:
    """Slashes and commas stay as they were typed, so that a board can be read in its address."""
    return f"{path}?{urlencode(query, safe='/,')}".rstrip("?")
