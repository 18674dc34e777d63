"""What it takes to play a kind of puzzle, beyond its referee."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Generic, TypeVar

from solvers.budget import Budget
from solvers.fields import Params
from solvers.jit import Ints
from solvers.kind.layout import Layout
from solvers.lexicon import EVERYDAY, Lexicon
from solvers.lexicon.blocklist import BLOCKED
from solvers.messages import gettext, ngettext

Puzzle = TypeVar("Puzzle")
MOST_NOTABLE = 40


@dataclass(frozen=True)
class Review:
    best: int  # The most points that a player can score.
    notable: tuple[str, ...]  # The answers that a player would want to hear of, the best first.
    hints: tuple[str, ...]  # Each gives away a little more.
    complete: bool = True


@dataclass(frozen=True)
class Exercise:
    layout: Layout
    answers: tuple[str, ...]


@dataclass(frozen=True)
class Speller:
    """A way to turn somebody's own words into exercises."""

    title: str
    make: Callable[[Sequence[str], Lexicon, Random], Exercise]
    letters_each: int = 0  # How many letters one exercise takes. It always takes one word.


@dataclass(frozen=True, kw_only=True)
class Game(Generic[Puzzle]):
    review: Callable[[Puzzle, Lexicon, Budget], Review]
    adds_up: bool = False  # Whether every different answer scores, or only the best.
    cancels: bool = False  # Whether an answer that two players give scores for neither.
    seconds: int = 30
    deal_params: Params = field(default_factory=dict)  # The options that deal a good game.
    # The same puzzle, with its tiles in an order that shows no answer.
    disguise: Callable[[Puzzle, Lexicon, Random], Puzzle] = lambda puzzle, lexicon, rng: puzzle
    # The puzzle as a game: if no answer to it can be valid, the nearest one that can be played.
    winnable: Callable[[Puzzle], Puzzle] = lambda puzzle: puzzle
    spoilers: tuple[str, ...] = ()  # Parameters that a player is not shown.
    speller: Speller | None = None


def review_words(best: int, numbers: Ints, lexicon: Lexicon, complete: bool = True) -> Review:
    """For a game whose answers are these words: the longest and the everyday ones, and hints towards the first."""
    everyday = lexicon.index.ranks[numbers] <= EVERYDAY
    if everyday.any():
        everyday[0] = True  # The best word is told, however rare.
        numbers = numbers[everyday]
    words = lexicon.spellings(numbers[: 2 * MOST_NOTABLE])
    notable = tuple(word for word in words if lexicon.alphabet.fold(word) not in BLOCKED)[:MOST_NOTABLE]
    return Review(best, notable, word_hints(notable[0], _look_for, lexicon) if notable else no_hints(), complete)


def word_hints(word: str, look_for: Callable[[int], str], lexicon: Lexicon) -> tuple[str, ...]:
    """Its length, as `look_for` words that, then its letters one by one, all but the last two."""
    letters = lexicon.alphabet.upper(lexicon.alphabet.fold(word))
    starts = [letters[:count] for count in range(1, max(len(letters) - 1, 2))]
    return look_for(len(letters)), *(gettext("It starts with {letters}.", letters=start) for start in starts)


def step_hints(steps: Sequence[object]) -> list[str]:
    """For an answer that is made step by step: each but the last."""
    return [
        gettext("Then {step}.", step=step) if place else gettext("Start with {step}.", step=step)
        for place, step in enumerate(steps[:-1])
    ]


def no_hints() -> tuple[str, ...]:
    return (gettext("There is nothing to find."),)


def _look_for(length: int) -> str:
    return ngettext("Look for a word of {count} letter.", "Look for a word of {count} letters.", length)
