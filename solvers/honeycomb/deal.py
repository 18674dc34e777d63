"""Dealing a honeycomb around a common pangram."""

from collections.abc import Iterator
from random import Random

import numpy as np

from solvers.budget import Budget
from solvers.fields import Params
from solvers.honeycomb.notation import CELLS, SHORTEST
from solvers.kind.dealer import LEVEL, WORD_GOALS, Dealt, Effort, cannot_deal, nearest, scrambled, some_words
from solvers.lexicon import Lexicon
from solvers.lexicon.blocklist import unfit_in
from solvers.lexicon.fitting import words_of
from solvers.messages import gettext

BARRED = "s"  # With an S, half the answers would be plurals.
STEPS_A_COMB, WORDS_A_STEP = 500, 2


def deal(params: Params, rng: Random, lexicon: Lexicon, budget: Budget) -> dict[str, str]:
    if dealt := nearest(_combs(rng, lexicon, budget), WORD_GOALS[LEVEL.value(params)]):
        return dealt
    raise cannot_deal(gettext("This dictionary has no common word of seven different letters and no S."))


def _combs(rng: Random, lexicon: Lexicon, budget: Budget) -> Iterator[tuple[Dealt, int]]:
    """Random honeycombs that spell nothing unfit, each with its count of common words."""
    effort = Effort.within(budget)
    for pangram in some_words(lexicon.derive(_pangrams), lexicon, rng):
        letters = scrambled("".join(rng.sample(sorted(set(pangram)), CELLS)), lexicon.__contains__, lexicon, rng)
        centre = letters[0]
        if len(words_of(pangram, unfit_in(lexicon), SHORTEST, contains=centre)):
            continue
        numbers = words_of(pangram, lexicon, SHORTEST, contains=centre)
        effort.spend(STEPS_A_COMB + len(numbers) // WORDS_A_STEP)
        yield {"letters": letters}, len(lexicon.common_among(numbers))


def _pangrams(lexicon: Lexicon) -> list[int]:
    """The common words that have seven different letters, and not the barred one."""
    common = lexicon.common_among(np.flatnonzero(lexicon.index.lengths >= CELLS))
    numbers = common[:: len(common) // 100_000 + 1].copy()  # An even sample of a huge list.
    letter_sets = (set(lexicon.alphabet.fold(word)) for word in lexicon.spellings(numbers))
    pairs = zip(numbers.tolist(), letter_sets, strict=True)
    return [number for number, letters in pairs if len(letters) == CELLS and BARRED not in letters]
