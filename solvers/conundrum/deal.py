"""Dealing one word, disguised as others."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain
from random import Random

import numpy as np

from solvers.budget import Budget
from solvers.fields import Params
from solvers.jit import Ints
from solvers.kind.dealer import FOR_A_SHEET, LEVEL, Effort, cannot_deal, some_words
from solvers.lexicon import EVERYDAY, FAMILIAR, Lexicon
from solvers.lexicon.rack import words_in
from solvers.messages import gettext

DEALT_LENGTH = 9
STEPS_A_PART = 15  # Finding a word is one step. Trying it as part of a disguise is this many.


def deal(params: Params, rng: Random, lexicon: Lexicon, budget: Budget) -> dict[str, str]:
    """Deal a familiar word, shown as two or three other words. It is its letters' only answer, and no plural in -S."""
    middle, last = (EVERYDAY // 2, lexicon.last_common_rank) if FOR_A_SHEET.value(params) else (EVERYDAY, FAMILIAR)
    tiers = [lexicon.of_length(DEALT_LENGTH, up_to=middle), lexicon.of_length(DEALT_LENGTH, middle, last)]
    if (level := LEVEL.value(params)) in ("hard", "expert"):
        tiers.reverse()
    effort = Effort.within(budget)
    # A list with no counts has only one tier, which then serves for every level.
    for answer in chain.from_iterable(_candidates(tier, level, lexicon, rng) for tier in tiers):
        may_be_plural = answer.endswith("s") and not answer.endswith("ss")
        if may_be_plural or lexicon.language.is_unfit(answer):
            continue
        within = words_in(answer, lexicon, 3)
        effort.spend(len(within))
        if np.count_nonzero(lexicon.index.lengths[within] == DEALT_LENGTH) > 1:
            continue
        for rack in _disguises(answer, within, lexicon, rng, effort):
            if not _gives_away(rack, answer) and not lexicon.language.shows_unfit(rack):
                return {"letters": rack}
    message = gettext(
        "This dictionary has no familiar nine-letter word that is its letters' only answer "
        "and can be shown as other words."
    )
    raise cannot_deal(message)


def _candidates(tier: range, level: str, lexicon: Lexicon, rng: Random) -> list[str]:
    """Some words of a tier. At medium and expert, those with an ending that players try first come last."""
    words = list(some_words(tier, lexicon, rng))
    if level in ("medium", "expert"):
        words.sort(key=lambda word: word.endswith(lexicon.language.telltales))
    return words


def _disguises(answer: str, within: Ints, lexicon: Lexicon, rng: Random, effort: Effort) -> Iterator[str]:
    """Common words run together that use the answer's letters, two words before three."""
    effort.spend(STEPS_A_PART * len(within))
    common = map(lexicon.alphabet.fold, lexicon.spellings(lexicon.common_among(within)))
    parts = [word for word in common if not lexicon.language.is_unfit(word) and word not in lexicon.language.unkind]
    parts = [part for part in rng.sample(parts, len(parts)) if part not in answer and not _gives_away(part, answer)]
    by_letters = {"".join(sorted(part)): part for part in parts}
    threes = [part for part in parts if len(part) == 3]
    for start in chain(parts, (first + second for first in threes for second in threes)):
        effort.spend(STEPS_A_PART)
        rest = "".join(sorted((Counter(answer) - Counter(start)).elements()))
        if len(start + rest) == len(answer) and rest in by_letters:
            yield start + by_letters[rest]


def _gives_away(text: str, answer: str) -> bool:
    """Whether the text shows four letters in a row of the answer."""
    return any(answer[start : start + 4] in text for start in range(len(answer) - 3))
