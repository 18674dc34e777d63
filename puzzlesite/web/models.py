from django.db import models


class QueuedJob(models.Model):
    """A job that is waiting or under way. `background.py` says how it is run."""

    kind = models.CharField(max_length=40)  # The name of its class.
    arguments = models.CharField(max_length=200)  # Its fields, as JSON.
    only_on = models.CharField(max_length=16, blank=True)  # The machine that must run it, if one must.
    language = models.CharField(max_length=20)  # That of whoever asked for it.
    claimed_by = models.CharField(max_length=16, blank=True)  # The machine that is running it.
    free_from = models.DateTimeField()  # When any machine may claim it.
    failures = models.PositiveSmallIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["kind", "arguments", "only_on"], name="one_job_a_purpose")]
        default_permissions = []

    def __str__(self) -> str:
        return f"{self.kind} {self.arguments}"
