"""Definitions, looked up in place in a block of sorted text."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from functools import cached_property
from io import BytesIO

import numpy as np

from solvers.jit import Ints


class Glossary:
    """Lines of UTF-8, each a key and some values between tabs, sorted by key."""

    def __init__(self, text: bytes | memoryview) -> None:
        self._text = text

    @staticmethod
    def text_of(rows: Iterable[tuple[str, ...]]) -> bytes:
        text = BytesIO()
        text.writelines(("\t".join(row) + "\n").encode() for row in sorted(rows, key=lambda row: row[0]))
        return text.getvalue()

    def __getitem__(self, key: str) -> list[list[str]]:
        """The values of every line with this key."""
        lines = range(len(self._starts) - 1)
        first, last = (find(lines, key, key=lambda line: self._row(line)[0]) for find in (bisect_left, bisect_right))
        return [self._row(line)[1:] for line in lines[first:last]]

    @cached_property
    def _starts(self) -> Ints:
        return np.append(0, np.flatnonzero(np.frombuffer(self._text, np.uint8) == ord("\n")) + 1)

    def _row(self, line: int) -> list[str]:
        return str(self._text[self._starts[line] : self._starts[line + 1] - 1], "utf-8").split("\t")
