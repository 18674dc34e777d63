"""Playing a numbers round."""

from dataclasses import replace

from solvers.budget import Budget
from solvers.fields import counted
from solvers.kind.game import Game, Review
from solvers.lexicon import Lexicon
from solvers.numbers.notation import Numbers, pretty
from solvers.numbers.search import solve


def review(puzzle: Numbers, lexicon: Lexicon, budget: Budget) -> Review:
    solution = solve(replace(puzzle, wants_all=False), lexicon, budget)
    method = solution.solutions[0]
    aim = f"You can get to {solution.value}" if solution.away else "The target can be made exactly"
    hints = [f"{aim}, with {counted(method.tiles_used, 'tile')}."]
    hints += [f"{'Then' if place else 'Start with'} {pretty(step)}." for place, step in enumerate(method.steps[:-1])]
    return Review(
        solution.points, (f"{pretty(method.expression)} = {solution.value}",), tuple(hints), solution.complete
    )


GAME = Game(review=review, deal_params={"solvable": "true"})
