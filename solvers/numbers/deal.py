"""Dealing six cards and a target."""

from random import Random

from solvers.budget import UNLIMITED, Budget
from solvers.fields import Flag, Number, Params
from solvers.kind.dealer import LEVEL
from solvers.kind.picker import Picker
from solvers.lexicon import Lexicon
from solvers.messages import gettext_lazy
from solvers.numbers.hands import Hands
from solvers.numbers.notation import DEALT, LARGE, SMALL
from solvers.numbers.targets import fewest_tiles

LOWEST, HIGHEST = 101, 999
TILES_NEEDED = {"easy": (1, 2, 3), "medium": (4,), "hard": (5,), "expert": (6,)}
LARGE_COUNT = Number(
    "large", gettext_lazy("Large numbers"), gettext_lazy("From 0 to 4; any if empty."), low=0, high=len(LARGE)
)
SOLVABLE = Flag("solvable", gettext_lazy("Only games that can be solved"))
LIKELY_LARGE = "01112234"

PICKER = Picker(
    prompt=gettext_lazy("How many large numbers?"),
    labels={count: count for count in LIKELY_LARGE},
    likely=LIKELY_LARGE,
    pieces=DEALT,
    allowed=lambda picks: "" if picks else "01234",
    options=lambda drawn, picks: {LARGE_COUNT.name: picks},
)


def deal(params: Params, rng: Random, lexicon: Lexicon, budget: Budget) -> dict[str, str]:
    large = LARGE_COUNT.read(params)
    large = int(rng.choice(LIKELY_LARGE)) if large is None else large
    targets: list[int] = []
    while not targets:  # Nearly every selection has one, so this soon ends.
        tiles = rng.sample(LARGE, large) + rng.sample(SMALL, DEALT - large)
        targets = _targets(tiles, params)
    return {"tiles": " ".join(map(str, tiles)), "target": str(rng.choice(targets))}


def _targets(tiles: list[int], params: Params) -> list[int]:
    every = range(LOWEST, HIGHEST + 1)
    if not (level := LEVEL.value(params)) and not SOLVABLE.value(params):
        return list(every)
    fewest, _ = fewest_tiles(Hands(tiles, HIGHEST), slice(LOWEST, None), UNLIMITED)
    needed = TILES_NEEDED[level] if level else range(1, DEALT + 1)
    return [target for target in every if fewest.item(target) in needed]
