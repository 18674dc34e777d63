"""The short code by which people find a room."""

import re

CODE_CHARACTERS, CODE_LENGTH = "23456789BCDFGHJKMNPQRSTVWXZ", 6  # With no vowel, a code is never a word.
CODE = re.compile(f"[{CODE_CHARACTERS}]{{{CODE_LENGTH}}}")


def read_code(typed: str) -> str:
    """The code in what somebody typed, which may have spaces or be the room's whole link."""
    return re.sub(r"[\W_]", "", typed[:200].rpartition("/r/")[2].partition("/")[0]).upper()
