"""Dealing a word that has anagrams worth finding."""

from random import Random

from solvers.anagrams.search import find
from solvers.budget import Budget
from solvers.fields import Number, Params
from solvers.kind.dealer import LEVEL, Effort, cannot_deal, is_clean, some_words
from solvers.lexicon import EVERYDAY, FAMILIAR, Lexicon
from solvers.lexicon.rack import words_in
from solvers.messages import gettext, gettext_lazy

LENGTH = Number("length", gettext_lazy("Letters"), gettext_lazy("The level decides if empty."), low=6, high=12)
LENGTHS = {"": 9, "easy": 6, "medium": 7, "hard": 9, "expert": 11}
DEALT_WORDS = 2
STEPS_A_PHRASE, WORDS_A_STEP = 800, 6


def deal(params: Params, rng: Random, lexicon: Lexicon, budget: Budget) -> dict[str, str]:
    usual, effort = LENGTHS[LEVEL.value(params)], Effort.within(budget)
    length = LENGTH.read(params) or usual
    for rank in EVERYDAY, FAMILIAR:
        for phrase in some_words(lexicon.of_length(length, up_to=rank), lexicon, rng):
            effort.spend(STEPS_A_PHRASE + len(words_in(phrase, lexicon, 3)) // WORDS_A_STEP)
            if is_clean(phrase, lexicon) and _has_good_anagram(phrase, rank, lexicon):
                return {"phrase": phrase, "max_words": str(DEALT_WORDS)}
    message = gettext("This dictionary has no familiar word of {length} letters with a familiar anagram.")
    raise cannot_deal(message.format(length=length))


def _has_good_anagram(phrase: str, rank: int, lexicon: Lexicon) -> bool:
    """Whether the best anagram has only words up to this rank, none of them unfit or visible in the phrase."""
    for anagram in find(phrase, lexicon, DEALT_WORDS, limit=1):
        words = filter(None, map(lexicon.find, anagram))
        folded = [lexicon.alphabet.fold(word) for word in anagram]
        is_spoilt = any(each in phrase or lexicon.language.is_unfit(each) for each in folded)
        return all(word.rank <= rank for word in words) and not is_spoilt
    return False
