"""Sums for young children: with small numbers, or with only adding and subtracting."""

from collections.abc import Sequence
from itertools import product
from random import Random

from solvers.budget import UNLIMITED
from solvers.fields import Flag, Params
from solvers.kind.dealer import LEVEL
from solvers.kind.exercise import Exercise
from solvers.kind.layout import Layout, Piece
from solvers.lexicon import NO_WORDS
from solvers.messages import gettext, gettext_lazy
from solvers.numbers.hands import Hands
from solvers.numbers.notation import DEALT, LARGE, SMALL, Numbers, pretty
from solvers.numbers.search import solve
from solvers.numbers.targets import fewest_tiles

SMALL_ONLY = Flag(
    "small", gettext_lazy("Small numbers only"), gettext_lazy("Tiles up to 10, and targets up to 20, 50 or 100.")
)
SUMS_ONLY = Flag("sums", gettext_lazy("Adding and subtracting only"))

# How many cards a target needs, and with small numbers how high it goes. One more card is dealt.
LEVELS = {"easy": (2, 20), "medium": (3, 50), "": (3, 50), "hard": (4, 100), "expert": (5, 100)}


def exercise(params: Params, rng: Random) -> Exercise | None:
    """A sum for young children, or None if the sheet asks for neither option."""
    is_small, is_sums = SMALL_ONLY.value(params), SUMS_ONLY.value(params)
    if not (is_small or is_sums):
        return None
    needed, highest = LEVELS[LEVEL.value(params)]
    while True:  # Most hands have such a target.
        large = [] if is_small else rng.sample(LARGE, 2)
        cards = large + rng.sample(SMALL, (needed + 1 if is_small else DEALT) - len(large))
        sums = _sums(cards)
        fewest = {value: len(terms) for value, terms in sums.items()} if is_sums else _fewest(cards, highest)
        targets = [value for value in sorted(fewest) if fewest[value] == needed and (value <= highest or large)]
        if targets:
            break
    target = rng.choice(targets)
    if is_sums:
        task = gettext("Make {target} by adding and subtracting.", target=target)
        working = " + ".join(map(str, sums[target])).replace("+ -", "- ")
    else:
        task = gettext("Make {target}.", target=target)
        working = solve(Numbers(tuple(cards), target), NO_WORDS, UNLIMITED).solutions[0].expression
    return Exercise(Layout((tuple(Piece(str(card)) for card in cards),), task), (f"{pretty(working)} = {target}",))


def _sums(cards: Sequence[int]) -> dict[int, list[int]]:
    """The fewest terms for each total. Those that are added come first, so that no step goes below the total."""
    uses = [(0, card, -card) for card in cards]  # Left out, added or taken away.
    choices = (sorted(filter(None, terms), reverse=True) for terms in product(*uses))
    return {sum(terms): terms for terms in sorted(choices, key=len, reverse=True) if sum(terms) > 0}


def _fewest(cards: Sequence[int], highest: int) -> dict[int, int]:
    fewest, _ = fewest_tiles(Hands(cards, highest), slice(1, None), UNLIMITED)
    return {value: fewest.item(value) for value in range(1, highest + 1)}
