"""The one referee of a chain, for checks, links and matches alike. Each tile is written the way round that it lies."""

from collections import Counter
from itertools import pairwise

from solvers.budget import Budget
from solvers.dominoes.notation import Dominoes, read_tiles, write_tiles
from solvers.dominoes.search import lay_all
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
    """Any chain that is properly laid scores. It is valid only if it is also the loop or line that was asked for."""
    try:
        chain = read_tiles(answer, ANSWER, puzzle.start)
    except InputError as error:
        return Verdict.against(answer, Reason("syntax", error.message))
    written = write_tiles(chain)
    if fault := _not_from_hand(chain, puzzle) or _bad_join(chain, puzzle.start):
        return Verdict.against(written, fault)
    if unfinished := _unfinished(chain, puzzle.mode, left=len(puzzle.tiles) - len(chain)):
        return Verdict(False, points(chain, puzzle), unfinished, written)
    return Verdict(True, points(chain, puzzle), None, written or gettext("No tiles"))


def points(chain: tuple[Domino, ...], puzzle: Dominoes) -> int:
    return pips(chain) if scores_pips(puzzle) else len(chain)


def scores_pips(puzzle: Dominoes) -> bool:
    """A chain scores a point a tile, unless the puzzle's answer is the train with the most pips."""
    return puzzle.maximize == "pips" and is_train(puzzle)


def is_train(puzzle: Dominoes) -> bool:
    """Whether the puzzle's answer is a train: it asks for one, or for a loop or line that the hand cannot make."""
    return lay_all(puzzle.tiles, puzzle.mode, puzzle.start) is None


def _not_from_hand(chain: tuple[Domino, ...], puzzle: Dominoes) -> Reason | None:
    hand = Counter(map(upright, puzzle.tiles))
    for tile in chain:
        if upright(tile) not in hand:
            return Reason("not_in_hand", gettext("{tile} is not in the hand.", tile=tile))
        if not hand[upright(tile)]:
            return Reason("tile_reused", gettext("{tile} is laid more often than the hand has it.", tile=tile))
        hand[upright(tile)] -= 1
    return None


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
