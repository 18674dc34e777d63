"""Boggle: words that run through touching tiles."""

from solvers.boggle.notation import BOARD, MIN_LENGTH, SCORING, SORT, THROUGH, describe, lay_out, parse
from solvers.boggle.scoring import score_boards
from solvers.boggle.search import BoggleSolution, solve
from solvers.fields import LIMIT, OFFSET
from solvers.kind import Kind

__all__ = ["KIND", "score_boards"]

KIND = Kind(
    slug="boggle",
    title="Boggle",
    blurb="Every word on the board, with its path and its points.",
    example={"board": "pers/latg/sine/ters"},
    uses_words=True,
    inputs=(BOARD,),
    options=(MIN_LENGTH, SCORING),
    filters=(SORT, THROUGH, LIMIT, OFFSET),
    parse=parse,
    describe=describe,
    solve=solve,
    reply=BoggleSolution,
    lay_out=lay_out,
)
