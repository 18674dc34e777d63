"""Playing with a phrase."""

from dataclasses import replace
from functools import cache, partial

from solvers.anagrams.check import fault
from solvers.anagrams.deal import DEALT_WORDS
from solvers.anagrams.notation import MAX_WORDS, MIN_LENGTH, Phrase
from solvers.anagrams.search import solve
from solvers.budget import Budget
from solvers.fields import Window
from solvers.kind.dealer import USUAL_GAME
from solvers.kind.game import Game
from solvers.kind.goal import Review, Target, starts_of
from solvers.lexicon import Lexicon
from solvers.messages import gettext_lazy, ngettext

ENOUGH = 10  # A long phrase has thousands, and any ten of its targets win.
MOST_TARGETS = 500


def review(puzzle: Phrase, lexicon: Lexicon, budget: Budget) -> Review:
    solution = solve(replace(puzzle, window=Window(MOST_TARGETS)), lexicon, budget)
    fold = cache(lexicon.alphabet.fold)

    @cache
    def is_common(word: str) -> bool:
        found = lexicon.find(word)
        return found is None or found.rank <= lexicon.last_common_rank

    def is_answer(words: list[str]) -> bool:
        folded = sorted(map(fold, words))
        return folded != sorted(puzzle.words) and lexicon.language.blocked.isdisjoint(folded)

    as_judged = (sorted(words, key=lambda word: (-len(fold(word)), fold(word))) for words in solution.anagrams)
    answers = list(filter(is_answer, as_judged))
    fit = [words for words in answers if not any(lexicon.language.is_unfit(fold(word)) for word in words)]
    common = [words for words in fit if all(map(is_common, words))]
    wanted = common or fit or answers
    targets = tuple(Target(" ".join(words), 0, partial(_hints, words[0], lexicon)) for words in wanted)
    own = fault(puzzle.words, puzzle, lexicon) is None  # The solver counts the phrase itself, and a player cannot.
    return Review(
        best=max(solution.total - own, 0),
        goal=min(len(targets), ENOUGH),
        unit="anagram",
        targets=targets,
        opening_hint=_look_for(len(fold(wanted[0][0]))) if wanted else "",
        answers=max(solution.total - own, 0),
        is_common=bool(common),
        complete=solution.complete,
    )


def _look_for(length: int) -> str:
    return ngettext("Look for a first word of {count} letter.", "Look for a first word of {count} letters.", length)


def _hints(first: str, lexicon: Lexicon) -> list[str]:
    return [
        ngettext(
            "One has a word of {count} letter that starts with {letters}.",
            "One has a word of {count} letters that starts with {letters}.",
            len(lexicon.alphabet.fold(first)),
            letters=start,
        )
        for start in starts_of(first, lexicon)
    ]


GAME = Game(
    review=review,
    pitch=gettext_lazy("Make new words of old"),
    adds_up=True,
    seconds=180,
    deal_params={MAX_WORDS.name: str(DEALT_WORDS), **USUAL_GAME},
    rules=(MAX_WORDS, MIN_LENGTH),
)
