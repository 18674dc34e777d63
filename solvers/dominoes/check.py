"""The referee of a chain, which is written as it is laid."""

from collections import Counter
from itertools import pairwise

from solvers.budget import Budget
from solvers.dominoes.notation import Dominoes, read_tiles, write_tiles
from solvers.dominoes.tile import Domino, pips, upright
from solvers.fields import InputError, Text
from solvers.kind.referee import Reason, Verdict
from solvers.lexicon import Lexicon
from solvers.messages import gettext, gettext_lazy, ngettext

ANSWER = Text(
    "answer",
    gettext_lazy("Your chain"),
    gettext_lazy("The tiles in order, each the way round that it is laid: 2-4 4-3."),
)


def check(puzzle: Dominoes, answer: str, lexicon: Lexicon, budget: Budget) -> Verdict:
    try:
        chain = read_tiles(answer, ANSWER, puzzle.start)
    except InputError as error:
        return Verdict.against(answer, Reason("syntax", error.message))
    if reason := _fault(chain, puzzle):
        return Verdict.against(write_tiles(chain), reason)
    return Verdict(True, points(chain, puzzle), None, write_tiles(chain) or gettext("No tiles"))


def points(chain: tuple[Domino, ...], puzzle: Dominoes) -> int:
    return pips(chain) if puzzle.scores_pips else len(chain)


def _fault(chain: tuple[Domino, ...], puzzle: Dominoes) -> Reason | None:
    hand = Counter(map(upright, puzzle.tiles))
    for tile in chain:
        if upright(tile) not in hand:
            return Reason("not_in_hand", gettext("{tile} is not in the hand.", tile=tile))
        if not hand[upright(tile)]:
            return Reason("tile_reused", gettext("{tile} is laid more often than the hand has it.", tile=tile))
        hand[upright(tile)] -= 1
    return _bad_join(chain, puzzle.start) or _unfinished(chain, puzzle.mode, hand.total())


def _bad_join(chain: tuple[Domino, ...], start: int | None) -> Reason | None:
    if chain and start not in (None, chain[0].left):
        message = gettext("The chain must start on {start}, and {tile} starts on {end}.")
        return Reason("wrong_start", message.format(start=start, tile=chain[0], end=chain[0].left))
    for place, (before, after) in enumerate(pairwise(chain), 1):
        if before.right != after.left:
            message = gettext(
                "Join {place} fails: {after} cannot follow {before}.", place=place, after=after, before=before
            )
            if before.right == after.right:
                message += " " + gettext("Turn it to {tile}.", tile=Domino(after.right, after.left))
            return Reason("bad_join", message)
    return None


def _unfinished(chain: tuple[Domino, ...], mode: str, left: int) -> Reason | None:
    if mode == "line" and left:
        message = ngettext(
            "A line lays every tile, and that leaves {count} tile.",
            "A line lays every tile, and that leaves {count} tiles.",
            left,
        )
        return Reason("tiles_left", message)
    if mode == "loop" and left:
        message = ngettext(
            "A loop lays every tile, and that leaves {count} tile.",
            "A loop lays every tile, and that leaves {count} tiles.",
            left,
        )
        return Reason("tiles_left", message)
    if mode == "loop" and chain and chain[0].left != chain[-1].right:
        message = gettext("A loop ends where it began, on {start}, and that ends on {end}.")
        return Reason("not_closed", message.format(start=chain[0].left, end=chain[-1].right))
    return None
