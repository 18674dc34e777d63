"""A game's deal as an exercise, with a key that shows only common words and says what it leaves out."""

from dataclasses import replace
from random import Random

from solvers.budget import Budget
from solvers.fields import Params
from solvers.kind import AnyKind, offered
from solvers.kind.dealer import FOR_A_SHEET, Effort, OutOfSteps
from solvers.kind.exercise import Exercise
from solvers.kind.goal import Review
from solvers.kind.layout import Layout
from solvers.lexicon import Lexicon
from solvers.messages import gettext, ngettext
from solvers.play.dealing import deal_game, no_answer

DEALS, FEWEST_LISTED, LINES_FOR_MANY = 10, 6, 4


def deal_exercise(kind: AnyKind, params: Params, rng: Random, lexicon: Lexicon, budget: Budget) -> Exercise:
    return replace(_dealt(kind, params, rng, lexicon, budget), rubric=str(offered(kind.game).rubric))


def _dealt(kind: AnyKind, params: Params, rng: Random, lexicon: Lexicon, budget: Budget) -> Exercise:
    game = offered(kind.game)
    if own := game.exercise(params, rng):
        return _one_way(own)
    effort = Effort.within(budget)
    for tried in range(DEALS):
        try:
            dealt = deal_game(kind, {**params, FOR_A_SHEET.name: "true"}, rng, lexicon, effort)
        except OutOfSteps:
            if tried:
                break
            raise
        # These do again what the deal has just done within its steps, so they are bounded too.
        puzzle = game.winnable(game.disguise(kind.parse(dealt, lexicon.alphabet), lexicon, rng), lexicon, budget)
        if (review := game.review(puzzle, lexicon, budget)).is_common:
            return _with_key(kind.layout_of(puzzle, lexicon.alphabet), review, game.adds_up)
    raise no_answer(kind, params, gettext("No deal had a common word as its answer."))


def _with_key(layout: Layout, review: Review, adds_up: bool) -> Exercise:
    answers = tuple(target.answer for target in review.targets)
    if review.answers is None:
        return _one_way(Exercise(layout, answers))
    if adds_up:
        hint = ngettext("There is {count} common answer.", "There are {count} common answers.", len(answers))
        exercise = Exercise(layout, answers, hint, lines=min(1 + len(answers) // 5, LINES_FOR_MANY))
    else:
        best = sum(target.size == review.goal for target in review.targets)
        exercise = Exercise(layout, answers[: max(best, FEWEST_LISTED)])
    if len(exercise.answers) >= review.answers:
        return exercise
    share = gettext("{some:,} of {all:,}", some=len(exercise.answers), all=review.answers)
    caveat = gettext("Where a count is given, only common words are listed. Any other in the dictionary is right too.")
    return replace(exercise, share=share, caveat=caveat)


def _one_way(exercise: Exercise) -> Exercise:
    return replace(exercise, lines=2, caveat=gettext("There may be other ways than the one that is shown."))
