"""The best train: the heaviest trail in a graph of at most 19 points.

A train from `start` leaves every number even but its two ends. So take out the cheapest tiles that make this true of
the hand (a T-join: shortest paths that pair off the odd numbers). What is left bounds every train, and the part of it
still joined to the start is a real one. Where the two differ, some tile that was taken out leads away from that part:
branch on it. The train either uses such a tile, which then cannot be taken out, or it uses none.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import pairwise
from math import inf

import numpy as np

from solvers.budget import UNLIMITED, Budget
from solvers.dominoes.chain import find_line, groups, odd_pips
from solvers.dominoes.pairing import cheapest_pairs
from solvers.dominoes.pockets import Hand, least_stranded
from solvers.dominoes.tile import Domino, Tile, pips, upright

Exits = dict[int, list[tuple[int, int]]]  # From a number: the far end and weight of each tile.


@dataclass(frozen=True)
class Train:
    tiles: list[Tile]
    complete: bool  # Whether it is proved to be the best.


@dataclass(frozen=True)
class Branch:
    hand: Hand
    start: int | None
    kept: frozenset[Domino] = frozenset()  # The train uses at least one of each.


def best_train(
    tiles: Iterable[Tile], start: int | None = None, maximize: str = "tiles", budget: Budget = UNLIMITED
) -> Train:
    """The train with the most `tiles` or the most `pips`, the other measure breaking ties."""
    if (maximize := maximize.strip().lower()) not in ("tiles", "pips"):
        raise ValueError(f"maximize must be 'tiles' or 'pips', and it is {maximize!r}.")
    hand = Counter(sorted(map(upright, tiles)))
    scale = hand.total() + pips(hand.elements()) + 1
    weights = {tile: scale + sum(tile) if maximize == "tiles" else scale * sum(tile) + 1 for tile in hand}

    def weigh(some: Iterable[Domino]) -> int:
        return sum(map(weights.__getitem__, some))

    best: list[Domino] = []
    waiting = [(inf, Branch(Counter(group), start)) for group in _reachable(hand, start)]
    while waiting and not (best and budget.spent):
        bound, branch = waiting.pop()
        if bound <= weigh(best) or (removed := _cheapest_removal(branch, weights)) is None:
            continue
        left = branch.hand - removed
        part = max(_reachable(left, branch.start), key=weigh, default=[])
        best = max(best, part, key=weigh)
        if (bound := weigh(left.elements())) > weigh(best) and branch.start is not None:
            bound -= least_stranded(branch.hand, branch.start, branch.kept, left, weights)
        if bound > weigh(best):
            waiting += [(bound, narrower) for narrower in _split(branch, removed, part)]
    return Train(find_line(best, start) or [], complete=all(bound <= weigh(best) for bound, _ in waiting))


def _reachable(hand: Hand, start: int | None) -> list[list[Domino]]:
    return [group for group in groups([*hand.elements()]) if start is None or any(start in tile for tile in group)]


def _split(branch: Branch, removed: Hand, part: list[Domino]) -> Iterator[Branch]:
    if branch.start is None:
        # A best train cannot be made longer, so it either lays every tile or ends on two odd numbers.
        yield from (Branch(branch.hand, start) for start in odd_pips(branch.hand.elements())[1:])
        return
    joined = {branch.start, *(pip for tile in part for pip in tile)}
    bridge = next(tile for tile in removed if (tile.left in joined) != (tile.right in joined))
    for group in _reachable(Counter({tile: n for tile, n in branch.hand.items() if tile != bridge}), branch.start):
        if branch.kept <= set(group):
            yield Branch(Counter(group), branch.start, branch.kept)
    yield Branch(branch.hand, branch.start, branch.kept | {bridge})


def _cheapest_removal(branch: Branch, weights: dict[Domino, int]) -> Hand | None:
    """The lightest tiles to take out so that only a train's two ends are odd, or None if the kept ones forbid it."""
    odd = sorted(set(odd_pips(branch.hand.elements())) ^ ({branch.start} if branch.start is not None else set()))
    exits: Exits = defaultdict(list)
    for tile, copies in branch.hand.items():
        if copies > (tile in branch.kept):
            exits[tile.left].append((tile.right, weights[tile]))
            exits[tile.right].append((tile.left, weights[tile]))
    routes = [_routes(number, exits) for number in odd]
    costs = np.array([[route[number][0] if number in route else inf for number in odd] for route in routes], float)
    if (pairs := cheapest_pairs(costs, alone=2 if branch.start is None else 1)) is None:
        return None
    return Counter(upright(step) for first, second in pairs for step in pairwise(routes[first][odd[second]][1]))


def _routes(source: int, exits: Exits) -> dict[int, tuple[int, tuple[int, ...]]]:
    """Dijkstra's method: the weight and the numbers of the lightest path to each number."""
    routes: dict[int, tuple[int, tuple[int, ...]]] = {}
    frontier: list[tuple[int, tuple[int, ...]]] = [(0, (source,))]
    lightest = {source: 0}
    while frontier:
        weight, path = route = heappop(frontier)
        if (here := path[-1]) not in routes:
            routes[here] = route
            for there, more in exits[here]:
                if weight + more <= lightest.get(there, inf):
                    lightest[there] = weight + more
                    heappush(frontier, (weight + more, (*path, there)))
    return routes
