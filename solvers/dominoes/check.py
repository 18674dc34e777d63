"""The referee of a chain, which is written as it is laid."""

from collections import Counter
from itertools import pairwise

from solvers.budget import Budget
from solvers.dominoes.notation import Dominoes, read_tiles, write_tiles
from solvers.dominoes.tile import Domino, pips, upright
from solvers.fields import InputError, Text, counted
from solvers.kind.referee import Reason, Verdict
from solvers.lexicon import Lexicon

ANSWER = Text("answer", "Your chain", "The tiles in order, each the way round that it is laid: 2-4 4-3.")


def check(puzzle: Dominoes, answer: str, lexicon: Lexicon, budget: Budget) -> Verdict:
    try:
        chain = read_tiles(answer, ANSWER, puzzle.start)
    except InputError as error:
        return Verdict.against(answer, Reason("syntax", error.message))
    text, reason = write_tiles(chain), _fault(chain, puzzle)
    return Verdict.against(text, reason) if reason else Verdict(True, points(chain, puzzle), None, text or "No tiles")


def points(chain: tuple[Domino, ...], puzzle: Dominoes) -> int:
    return pips(chain) if puzzle.scores_pips else len(chain)


def _fault(chain: tuple[Domino, ...], puzzle: Dominoes) -> Reason | None:
    hand = Counter(map(upright, puzzle.tiles))
    for tile in chain:
        if upright(tile) not in hand:
            return Reason("not_in_hand", f"{tile} is not in the hand.")
        if not hand[upright(tile)]:
            return Reason("tile_reused", f"{tile} is laid more often than the hand has it.")
        hand[upright(tile)] -= 1
    if chain and puzzle.start not in (None, chain[0].left):
        return Reason(
            "wrong_start", f"The chain must start on {puzzle.start}, and {chain[0]} starts on {chain[0].left}."
        )
    for place, (before, after) in enumerate(pairwise(chain), 1):
        if before.right != after.left:
            turn = f" Turn it to {after.right}-{after.left}." if before.right == after.right else ""
            return Reason("bad_join", f"Join {place} fails: {after} cannot follow {before}.{turn}")
    if puzzle.mode != "train" and hand.total():
        return Reason(
            "tiles_left", f"A {puzzle.mode} lays every tile, and that leaves {counted(hand.total(), 'tile')}."
        )
    if puzzle.mode == "loop" and chain and chain[0].left != chain[-1].right:
        return Reason(
            "not_closed", f"A loop ends where it began, on {chain[0].left}, and that ends on {chain[-1].right}."
        )
    return None
