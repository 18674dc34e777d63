"""Playing a numbers round."""

from dataclasses import replace

from solvers.budget import Budget
from solvers.kind.dealer import USUAL_GAME
from solvers.kind.game import Game
from solvers.kind.review import Review, Target, step_hints
from solvers.lexicon import Lexicon
from solvers.messages import later, ngettext
from solvers.numbers.notation import Numbers, pretty
from solvers.numbers.search import solve


def review(puzzle: Numbers, lexicon: Lexicon, budget: Budget) -> Review:
    solution = solve(replace(puzzle, wants_all=False), lexicon, budget)
    method = solution.solutions[0]
    if solution.away:
        aim = ngettext(
            "You can get to {value}, with {count} tile.",
            "You can get to {value}, with {count} tiles.",
            method.tiles_used,
            value=solution.value,
        )
    else:
        aim = ngettext(
            "The target can be made exactly, with {count} tile.",
            "The target can be made exactly, with {count} tiles.",
            method.tiles_used,
        )
    hints = aim, *step_hints([pretty(step) for step in method.steps])
    target = Target(f"{pretty(method.expression)} = {solution.value}", solution.points, lambda: hints)
    points = solution.points
    return Review(best=points, goal=points, unit="point", targets=(target,), complete=solution.complete)


GAME = Game(review=review, pitch=later("Reach the target"), deal_params={"solvable": "true", **USUAL_GAME})
