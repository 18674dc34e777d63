"""Why some guesses leave no word."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, permutations

import numpy as np
from numpy.typing import NDArray

from solvers.alphabet import Alphabet
from solvers.messages import gettext, listed
from solvers.wordle.notation import GREEN, GREY, YELLOW, Guess


@dataclass(frozen=True)
class Conflict:
    guesses: tuple[str, ...]  # They leave no word, though without any one of them some would be left.
    message: str


def find_conflict(guesses: Sequence[Guess], fits: Sequence[NDArray[np.bool_]], alphabet: Alphabet) -> Conflict:
    """Explain why some guesses leave no word. `fits` has the words that each guess leaves.

    A plain contradiction is preferred, as it is most likely a slip.
    """
    for guess in guesses:
        for message in _within(guess, alphabet):
            return Conflict((guess.word,), message)
    for first, second in combinations(guesses, 2):
        for one, other in permutations([first, second]):
            for message in _between(one, other, alphabet):
                return Conflict((first.word, second.word), message)
    culprits = tuple(guesses[place].word for place in _fewest_that_leave_nothing(fits))
    message = gettext(
        "No word in this dictionary fits the colours of {guesses}. Check them, or try another dictionary."
    )
    return Conflict(culprits, message.format(guesses=listed([*map(alphabet.upper, culprits)])))


def _fewest_that_leave_nothing(fits: Sequence[NDArray[np.bool_]]) -> tuple[int, ...]:
    """The places of the fewest guesses that together leave no word.

    Words that the same guesses leave count as one, so there are at most 4,096 to try each of 4,096 sets on.
    """
    leavers = np.unique(sum(fit.astype(np.int64) << place for place, fit in enumerate(fits)))
    sets = (places for size in range(len(fits)) for places in combinations(range(len(fits)), size + 1))
    return next(places for places in sets if np.all(~leavers & sum(1 << place for place in places)))


def _within(guess: Guess, alphabet: Alphabet) -> Iterator[str]:
    """A message for each way in which one guess's colours contradict themselves."""
    tiles = list(zip(*guess, strict=True))
    for place, (letter, colour) in enumerate(tiles):
        if colour == YELLOW and (letter, GREY) in tiles[:place]:
            message = gettext("In {guess}, a yellow {letter} cannot come after a grey one.")
            yield message.format(guess=alphabet.upper(guess.word), letter=alphabet.upper(letter))


def _between(one: Guess, other: Guess, alphabet: Alphabet) -> Iterator[str]:
    """What one guess has found that the other denies."""

    def say(message: str, letter: str, place: int = 0) -> str:
        one_word, other_word, letter = map(alphabet.upper, (one.word, other.word, letter))
        return message.format(one=one_word, other=other_word, letter=letter, place=place + 1)

    for place, (letter, colour, other_letter, other_colour) in enumerate(zip(*one, *other, strict=True)):
        if colour == GREEN and (letter == other_letter) != (other_colour == GREEN):
            yield say(gettext("{one} says that letter {place} is {letter}, and {other} says not."), letter, place)
    found, found_by_other = _found(one), _found(other)
    for letter, colour in zip(*other, strict=True):
        if colour == GREY and found[letter] > found_by_other[letter]:
            if found_by_other[letter]:
                yield say(gettext("{one} and {other} disagree on how many times the word has {letter}."), letter)
            else:
                yield say(gettext("{one} says that the word has {letter}, and {other} says not."), letter)


def _found(guess: Guess) -> Counter[str]:
    return Counter(letter for letter, colour in zip(*guess, strict=True) if colour != GREY)
