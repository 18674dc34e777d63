from django.db import models

from puzzlesite.puzzles.models import SavedPuzzle
from solvers.messages import gettext


class Daily(models.Model):
    """The puzzle of one kind for one date. Being unique, it is the same whichever server deals it first."""

    date = models.DateField()
    kind = models.CharField(max_length=40)
    puzzle = models.ForeignKey(SavedPuzzle, on_delete=models.CASCADE, related_name="+")

    class Meta:
        app_label = "puzzles"  # Released tables and backups know it by this.
        constraints = [models.UniqueConstraint(fields=["date", "kind"], name="one_daily_a_kind")]
        default_permissions = []
        verbose_name = "daily puzzle"

    def __str__(self) -> str:
        return gettext("{kind} for {date}", kind=self.kind, date=self.date)
