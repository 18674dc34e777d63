"""Laying every tile. Numbers are the points of a graph and tiles its edges, so a chain is an Euler trail."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain, pairwise

from solvers.dominoes.tile import Domino, Tile


def can_chain(tiles: Iterable[Tile]) -> bool:
    """Whether the tiles can all be laid in a loop."""
    return find_loop(tiles) is not None


def find_loop(tiles: Iterable[Tile], start: int | None = None) -> list[Tile] | None:
    """Every tile, laid to end on the number that it began with, or None."""
    tiles = list(tiles)
    exits = exits_of(tiles)
    if any(len(others) % 2 for others in exits.values()):
        return None
    laid = _walk(exits, next(iter(exits), 0) if start is None else start)
    return laid if len(laid) == len(tiles) and (laid or start is None) else None


def find_line(tiles: Iterable[Tile], start: int | None = None) -> list[Tile] | None:
    """Every tile, laid end to end, or None."""
    tiles = list(tiles)
    ends = odd_pips(tiles)
    if not ends:
        return find_loop(tiles, start)
    if len(ends) > 2 or start not in (None, *ends):
        return None
    laid = _walk(exits_of(tiles), ends[0] if start is None else start)
    return laid if len(laid) == len(tiles) else None


def odd_pips(tiles: Iterable[Tile]) -> list[int]:
    """The numbers that show an odd number of times. A loop has none; a line has at most two."""
    shown = Counter(chain.from_iterable(tiles))
    return sorted(pip for pip, times in shown.items() if times % 2)


def groups(tiles: Sequence[Domino]) -> list[list[Domino]]:
    """The tiles, parted into groups that share no number, the largest first."""
    exits = exits_of(tiles)
    leader: dict[int, int] = {}
    for first in exits:
        waiting = [first]
        while waiting:
            if (number := waiting.pop()) not in leader:
                leader[number] = first
                waiting += exits[number]
    parts = defaultdict[int, list[Domino]](list)
    for tile in tiles:
        parts[leader[tile[0]]].append(tile)
    return sorted(parts.values(), key=len, reverse=True)


def exits_of(tiles: Iterable[Tile]) -> dict[int, list[int]]:
    """For each number, the far end of every tile that shows it."""
    exits = defaultdict[int, list[int]](list)
    for left, right in tiles:
        exits[left].append(right)
        exits[right].append(left)
    return exits


def _walk(exits: dict[int, list[int]], start: int) -> list[Tile]:
    """Hierholzer's method: walk until stuck, then back up, splicing in a detour wherever a tile is left."""
    laid_from = {number: dict.fromkeys(others, 0) for number, others in exits.items()}  # Tiles taken by their far end.
    trail, finished = [start], []
    here = start
    while True:
        if others := exits[here]:
            there = others.pop()
            if laid_from[here][there]:
                laid_from[here][there] -= 1
            else:
                laid_from[there][here] += 1
                trail.append(here := there)
        else:
            finished.append(trail.pop())
            if not trail:
                return list(pairwise(reversed(finished)))
            here = trail[-1]
