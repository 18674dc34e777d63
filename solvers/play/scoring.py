"""The one rule of scoring, for a link, a match and "Score a round".

A kind's referee says what an answer is worth by itself. This says which answers earn that, given all the others.
"""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from solvers.kind.game import Game

Merits = Mapping[str, int]  # One player's accepted answers, each with its `Game.merit`.


def answers_that_score(game: Game[Any], players: Mapping[int, Merits], all_score: bool = False) -> dict[int, set[str]]:
    """By seat, the answers that earn their points.

    Where answers add up, all do, unless the game cancels those that two players share. Otherwise a player's best
    answer does, unless a rival's is better. With `all_score`, rivals make no difference.
    """
    if all_score:
        return {seat: answers_that_score(game, {seat: merits})[seat] for seat, merits in players.items()}
    return _uncancelled(game, players) if game.adds_up else _unbeaten(players)


def _uncancelled(game: Game[Any], players: Mapping[int, Merits]) -> dict[int, set[str]]:
    finders = Counter(answer for merits in players.values() for answer in merits)
    cancelled = {answer for answer, count in finders.items() if game.cancels and count > 1}
    return {seat: set(merits) - cancelled for seat, merits in players.items()}


def _unbeaten(players: Mapping[int, Merits]) -> dict[int, set[str]]:
    best = max((merit for merits in players.values() for merit in merits.values()), default=0)
    winners: dict[int, set[str]] = {}
    for seat, merits in players.items():
        as_good = [answer for answer, merit in merits.items() if merit == best]
        winners[seat] = set(as_good[:1])  # A player who has two that are equal scores once.
    return winners
