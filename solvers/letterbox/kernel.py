"""Passes over states. A state is the last letter, above a mask of the letters used; a word's step has the same form.

`states` lists them in the order that they were reached, and `places` gives each one's place there, or 0. A state's
words are those between its last letter's `bounds`. Each pass takes the states from `start` to `stop`.
"""

import numpy as np
from numpy.typing import NDArray

from solvers.jit import Ints, kernel

States = NDArray[np.int32]
Ways = NDArray[np.float64]  # A count that can pass any machine word.


@kernel
def spread(steps: Ints, bounds: Ints, states: States, places: States, start: int, stop: int, count: int) -> int:
    """Add the states that are one word further on, and give their new count. Each is added once, so all will fit."""
    size = len(bounds) - 1
    for state in states[start:stop]:
        used = state & ((1 << size) - 1)
        for word in range(bounds[state >> size, 0], bounds[state >> size, 1]):
            after = steps[word] | used
            if not places[after]:
                places[after], states[count] = count, after
                count += 1
    return count


@kernel
def finish(
    steps: Ints, bounds: Ints, lengths: Ints, states: States, ways: Ways, fewest: States, start: int, stop: int
) -> None:
    """Count the words that end a chain from each state, and note the letters of the shortest."""
    size = len(bounds) - 1
    every = (1 << size) - 1
    for place in range(start, stop):
        state = states[place]
        for word in range(bounds[state >> size, 0], bounds[state >> size, 1]):
            if (steps[word] | state) & every == every:
                fewest[place] = min(fewest[place], lengths[word]) if ways[place] else lengths[word]
                ways[place] += 1


@kernel
def look_ahead(
    steps: Ints,
    bounds: Ints,
    lengths: Ints,
    states: States,
    places: States,
    ways: Ways,
    fewest: States,
    next_level: int,
    start: int,
    stop: int,
) -> None:
    """Count the chains from each state, and note the letters of the shortest, from the next level's counts."""
    size = len(bounds) - 1
    for place in range(start, stop):
        state = states[place]
        used = state & ((1 << size) - 1)
        for word in range(bounds[state >> size, 0], bounds[state >> size, 1]):
            after = places[steps[word] | used]
            if after >= next_level and ways[after]:
                letters = lengths[word] + fewest[after]
                fewest[place] = min(fewest[place], letters) if ways[place] else letters
                ways[place] += ways[after]


@kernel
def onward(
    steps: Ints,
    bounds: Ints,
    lengths: Ints,
    states: States,
    places: States,
    ways: Ways,
    fewest: States,
    next_level: int,
    place: int,
) -> list[tuple[int, int, int]]:
    """The words that lead from one state into the next level or, if that is 0, that end a chain."""
    size, state = len(bounds) - 1, states[place]
    every, found = (1 << size) - 1, []
    for word in range(bounds[state >> size, 0], bounds[state >> size, 1]):
        step = steps[word] | state & every
        after = int(places[step])
        if not next_level and step & every == every:
            found.append((lengths[word], word, after))
        elif 0 < next_level <= after and ways[after]:
            found.append((lengths[word] + fewest[after], word, after))
    return found
