"""The boxed sets."""

from dataclasses import dataclass

from solvers.budget import Budget
from solvers.dominoes.tile import Domino, whole_set
from solvers.fields import Choice, Params
from solvers.lexicon import Lexicon
from solvers.messages import gettext_lazy

SET = Choice(
    "set",
    gettext_lazy("Set"),
    choices={str(highest): gettext_lazy("Double {pips}", pips=highest) for highest in (6, 9, 12, 15, 18)},
)


@dataclass(frozen=True)
class DominoSet:
    tiles: tuple[Domino, ...]


def list_set(params: Params, lexicon: Lexicon, budget: Budget) -> DominoSet:
    return DominoSet(tuple(whole_set(int(SET.value(params)))))
