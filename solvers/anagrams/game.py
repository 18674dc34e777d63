"""Playing with a phrase."""

from dataclasses import replace

from solvers.anagrams.check import check, fault
from solvers.anagrams.notation import Phrase
from solvers.anagrams.search import solve
from solvers.budget import Budget
from solvers.fields import Window
from solvers.kind.game import MOST_NOTABLE, Game, Review, no_hints, word_hints
from solvers.lexicon import EVERYDAY, Lexicon
from solvers.lexicon.blocklist import BLOCKED
from solvers.messages import ngettext


def review(puzzle: Phrase, lexicon: Lexicon, budget: Budget) -> Review:
    solution = solve(replace(puzzle, window=Window(MOST_NOTABLE)), lexicon, budget)
    verdicts = (check(puzzle, " ".join(words), lexicon, budget) for words in solution.anagrams)
    answers = [verdict.answer for verdict in verdicts if verdict.valid and BLOCKED.isdisjoint(verdict.answer.split())]

    def is_everyday(answer: str) -> bool:
        return all(word is None or word.rank <= EVERYDAY for word in map(lexicon.find, answer.split()))

    notable = tuple(filter(is_everyday, answers)) or tuple(answers)
    own = fault(puzzle.words, puzzle, lexicon) is None  # The solver counts the phrase itself, and a player cannot.
    hints = word_hints(notable[0].split()[0], _look_for, lexicon) if notable else no_hints()
    return Review(max(solution.total - own, 0), notable, hints, solution.complete)


def _look_for(length: int) -> str:
    return ngettext("Look for a first word of {count} letter.", "Look for a first word of {count} letters.", length)


GAME = Game(review=review, adds_up=True, seconds=180)
