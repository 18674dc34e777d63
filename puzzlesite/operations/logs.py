"""A link's or a room's code is all that keeps it private, so it stays out of the log."""

import logging
import re

# In an address a code is as somebody typed it, perhaps with spaces or hyphens. Elsewhere it is known by its characters.
IN_AN_ADDRESS = re.compile(r"""(/p/|/r/|/v1/puzzles/|/v1/matches/|[?&]code=)[^/\n:;'"]+""")
ON_ITS_OWN = re.compile(r"\b([2-9a-hjkmnp-z]{12}|[2-9BCDFGHJKMNPQRSTVWXZ]{6})\b")


class Formatter(logging.Formatter):
    """Takes codes out of a record's message and its traceback."""

    def format(self, record: logging.LogRecord) -> str:
        text = IN_AN_ADDRESS.sub(r"\1…", super().format(record))
        return ON_ITS_OWN.sub("…", text)
