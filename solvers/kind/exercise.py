"""What a game gives a printed sheet."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from solvers.budget import Budget
from solvers.fields import Field, Params
from solvers.kind.layout import Layout
from solvers.lexicon import Lexicon


class Entry(NamedTuple):
    """A word or a phrase from somebody's own list."""

    written: str
    tiles: str  # Its folded letters.
    clue: str = ""


@dataclass(frozen=True)
class Exercise:
    layout: Layout
    answers: tuple[str, ...]
    hint: str = ""
    rubric: str = ""  # A rule of its game, which a sheet says once.
    lines: int = 1  # For a pupil to write on.

    share: str = ""  # Says what part of all the answers these are, if some are left out.
    caveat: str = ""  # What a marker must know about answers that are not listed.

    entries: tuple[Entry, ...] = ()  # If it is made of somebody's words, these are its answers.
    paths: tuple[tuple[int, ...], ...] = ()  # The cells of each answer, if it lies on a board.
    is_ringed: bool = False  # Whether the paths are straight, so that one grid can show them all.


class Sheet(NamedTuple):
    exercises: Sequence[Exercise]
    notes: Sequence[str] = ()  # For whoever made it, such as which words were left out and why.


@dataclass(frozen=True, kw_only=True)
class Speller:
    """A way to turn somebody's own words into exercises."""

    title: str
    make: Callable[[Sequence[Entry], Params, Lexicon, Random, Budget], Sheet]
    levels: Mapping[str, str]  # What each means, in a sentence.
    options: tuple[Field, ...] = ()
    needs_bank: bool = True  # Whether its words are usually printed beside it.
