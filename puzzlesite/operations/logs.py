import logging
import re

LINK = re.compile(r"(/p/|/puzzles/|/r/|/matches/)\w+")


class Formatter(logging.Formatter):
    """A link's or a room's code is all that keeps it private, so it stays out of the log."""

    def format(self, record: logging.LogRecord) -> str:
        record.msg, record.args = LINK.sub(r"\1…", record.getMessage()), None
        return super().format(record)
