"""Pockets: the parts of a hand that only one tile leads into. A train that enters one has to finish there."""

from collections import Counter

from solvers.dominoes.chain import exits_of
from solvers.dominoes.tile import Domino, upright

Hand = Counter[Domino]


def least_stranded(hand: Hand, start: int, kept: frozenset[Domino], left: Hand, weights: dict[Domino, int]) -> int:
    """How much of the weight of `left` no train can match, if it must use the tiles that are `kept`.

    `left` is the heaviest choice of tiles that leaves only two ends odd. Any train, with the closed loops in the
    pockets that it misses, is another such choice. Doubles are loops, and so is all of `left` in a pocket it misses.
    """
    pockets = _pockets(hand, start)
    missed = set[int]().union(*(numbers for way_in, numbers in pockets.items() if way_in not in left))
    loops = Counter[int]()
    for tile, copies in left.items():
        if tile.left == tile.right or tile.left in missed:
            loops[tile.left] += copies * weights[tile]

    def stranded_by(finish: int) -> int:
        return sum(loops[pip] for pip in set[int]().union(*(each for each in pockets.values() if finish not in each)))

    entered = [pockets[tile] for tile in kept if tile in pockets]
    finishes = {start}.union(*pockets.values()).intersection(*entered)
    return min(map(stranded_by, finishes), default=0)


def _pockets(hand: Hand, start: int) -> dict[Domino, set[int]]:
    """Each pocket's numbers, by the tile that leads in. A pocket is a whole bough of a tree grown from the start."""
    exits = exits_of(hand.elements())
    parents, order = {start: start}, [start]
    for here in order:
        new = [there for there in dict.fromkeys(exits[here]) if there not in parents]
        parents |= dict.fromkeys(new, here)
        order += new
    boughs, pockets = {number: {number} for number in order}, {}
    for here in reversed(order[1:]):
        bough = boughs[here]
        if sum(there not in bough for number in bough for there in exits[number]) == 1:
            pockets[upright((parents[here], here))] = bough
        boughs[parents[here]] |= bough
    return pockets
