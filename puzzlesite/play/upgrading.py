"""Bringing what an earlier format stored up to date. Migrations and the restoring of a backup both use this."""

from django.apps.registry import Apps
from django.db.models import Q


def part_games_from_their_text(apps: Apps) -> None:
    """Mark the links that were dealt, so that saving the same tiles no longer leads to their tables.

    Up to format 2, every link was found by its text. Each keeps its code and its results.
    """
    links = apps.get_model("puzzles", "SavedPuzzle").objects
    dailies = links.filter(pk__in=apps.get_model("puzzles", "Daily").objects.values("puzzle"))
    rematches = apps.get_model("play", "Rematch").objects
    named_results = apps.get_model("play", "PostedResult").objects.exclude(name="")

    # A deal made its link's row there at once, and a link that somebody saved got one only along with its sequel.
    was_dealt = Q(pk__in=rematches.filter(sequel=None).values("puzzle")) | Q(pk__in=rematches.values("sequel"))
    links.filter(was_dealt).update(origin="dealt", fingerprint=None)
    dailies.update(fingerprint=None)
    # One that has names on it was somebody's link before it was a daily.
    dailies.exclude(pk__in=named_results.values("puzzle")).update(origin="daily")
