"""The one path from text to an answer, which pages, the API and links all take."""

from dataclasses import dataclass
from typing import Any, Self

from django.conf import settings

from puzzlesite.dictionaries.indexes import compiled
from puzzlesite.dictionaries.models import Edition
from puzzlesite.dictionaries.shelf import choose, visible_editions
from solvers.budget import Budget
from solvers.fields import Params
from solvers.kind import AnyKind, Tool
from solvers.lexicon import NO_WORDS, Lexicon
from solvers.piece import Layout


@dataclass(frozen=True)
class Table:
    """A kind of puzzle, with the edition that it is played by if it uses words."""

    kind: AnyKind
    edition: Edition | None

    @classmethod
    def named_in(cls, params: Params, kind: AnyKind, editions: list[Edition] | None = None) -> Self:
        return cls(kind, choose(params, editions or visible_editions()) if kind.uses_words else None)

    @property
    def lexicon(self) -> Lexicon:
        return compiled(self.edition).lexicon if self.edition else NO_WORDS

    def parse(self, params: Params) -> Any:
        return self.kind.parse(params, self.lexicon.alphabet)

    def solve(self, params: Params) -> Any:
        return self.kind.solve(self.parse(params), self.lexicon, budget())

    def lay_out(self, params: Params) -> Layout:
        return self.kind.lay_out(self.parse(params), self.lexicon.alphabet)

    def use(self, tool: Tool, params: Params) -> Any:
        return tool.run(params, self.lexicon, budget())


def budget(share: float = 1) -> Budget:
    return Budget.of(share * settings.SEARCH_SECONDS)
