"""Dealing six cards and a target."""

from random import Random

from solvers.budget import Budget
from solvers.fields import Flag, Number, Params
from solvers.lexicon import Lexicon
from solvers.messages import later
from solvers.numbers.notation import DEALT, LARGE, SMALL
from solvers.numbers.targets import reachable

LOWEST, HIGHEST = 101, 999
LARGE_COUNT = Number("large", later("Large numbers"), later("From 0 to 4; any if empty."), low=0, high=len(LARGE))
SOLVABLE = Flag("solvable", later("Only games that can be solved"))


def deal(params: Params, rng: Random, lexicon: Lexicon, budget: Budget) -> dict[str, str]:
    large = LARGE_COUNT.read(params)
    large = rng.choice([0, 1, 1, 1, 2, 2, 3, 4]) if large is None else large
    targets: list[int] = []
    while not targets:  # Only 1 1 2 2 3 3 makes none.
        tiles = rng.sample(LARGE, large) + rng.sample(SMALL, DEALT - large)
        targets = sorted(reachable(tiles, LOWEST, HIGHEST) if SOLVABLE.value(params) else range(LOWEST, HIGHEST + 1))
    return {"tiles": " ".join(map(str, tiles)), "target": str(rng.choice(targets))}
