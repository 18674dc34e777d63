"""The one way to work in the background: reading an upload, building an index or installing a built-in list.

`schedule` puts a job in the queue, which is a table, so a request never starts a process and a restart loses no job. On
each machine, one thread for each kind of job claims those rows in turn and runs them.
"""

import hashlib
import json
import logging
import socket
import time
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass
from datetime import timedelta
from threading import Event, Thread
from typing import ClassVar

from django.conf import settings
from django.db import DatabaseError, InterfaceError, close_old_connections, connection
from django.db.models import Q, QuerySet
from django.utils import timezone, translation
from filelock import FileLock

from puzzlesite.web.models import QueuedJob

log = logging.getLogger(__name__)

MACHINE = hashlib.sha256(f"{socket.gethostname()} {settings.DATA_DIR}".encode()).hexdigest()[:16]
POLL_SECONDS = 0.3
LEASE = timedelta(seconds=30)  # A claim that is not renewed for so long was made by a machine that has gone.
RESUME_AFTER = timedelta(seconds=5)  # Long enough for a site that is stopping not to start a job again.
LONGEST_PAUSE = 15  # Minutes. A job that fails waits a minute longer each time, up to this.


@dataclass(frozen=True)
class Job(ABC):
    """Some work, named by a few fields that JSON can hold. One that fails or is interrupted is run again."""

    is_for_this_machine: ClassVar[bool] = False  # Whether it makes a file, so that no other machine can do it.

    @abstractmethod
    def run(self) -> None:
        """Do the work. This runs within a web worker, so all that is heavy goes through `memory_limit.run`."""


def schedule(job: Job) -> None:
    """Queue a job, unless the same one is there already. It will speak the language that is active now."""
    details = {"language": translation.get_language() or settings.LANGUAGE_CODE, "free_from": timezone.now()}
    QueuedJob.objects.get_or_create(**_identity(job), defaults=details)


def is_waiting(job: Job) -> bool:
    return QueuedJob.objects.filter(**_identity(job), claimed_by="").exists()


def has_failed(job: Job) -> bool:
    return QueuedJob.objects.filter(**_identity(job), failures__gt=0).exists()


def start_runners(kinds: Iterable[type[Job]]) -> None:
    for kind in kinds:
        Thread(target=_keep_running, args=[kind], daemon=True).start()


def run_next(kind: type[Job]) -> bool:
    """Claim the oldest job of a kind, and run it. Returns whether there was one."""
    if (row := _claimable(kind).order_by("pk").first()) is None:
        return False
    # Of two machines that read the same row, only the first finds it still claimable.
    if _claimable(kind).filter(pk=row.pk).update(claimed_by=MACHINE, free_from=timezone.now() + LEASE):
        _run(kind, row)
    return True


def _keep_running(kind: type[Job]) -> None:
    """Run a kind of job for ever.

    Every worker waits for the lock, so one does the work and another takes over if it dies.
    """
    with FileLock(settings.DATA_DIR / f"{kind.__name__}.lock").acquire(poll_interval=1):
        while True:
            try:
                is_idle = not run_next(kind)
            except (DatabaseError, InterfaceError):  # Requests meet that too, and log it.
                is_idle = True
            close_old_connections()
            time.sleep(POLL_SECONDS if is_idle else 0)


def _claimable(kind: type[Job]) -> QuerySet[QueuedJob]:
    """The jobs that are free, and any that this machine was running when it stopped."""
    jobs = QueuedJob.objects.filter(kind=kind.__name__, only_on__in=["", MACHINE])
    return jobs.filter(Q(free_from__lte=timezone.now()) | Q(claimed_by=MACHINE))


def _run(kind: type[Job], row: QueuedJob) -> None:
    queued = QueuedJob.objects.filter(pk=row.pk, claimed_by=MACHINE)  # If the claim lapses, the row is another's.
    try:
        with _leased(queued), translation.override(row.language):
            kind(**json.loads(row.arguments)).run()
    except InterruptedError:
        queued.update(claimed_by="", free_from=timezone.now() + RESUME_AFTER)
    except Exception as error:
        log.error("The job %s failed: %r", row, error)
        failures = min(row.failures + 1, LONGEST_PAUSE)
        queued.update(claimed_by="", free_from=timezone.now() + timedelta(minutes=failures), failures=failures)
    else:
        queued.delete()


@contextmanager
def _leased(queued: QuerySet[QueuedJob]) -> Iterator[None]:
    """Keep renewing the claim on a job while it runs."""

    def renew() -> None:
        while not ended.wait(LEASE.total_seconds() / 3):
            with suppress(DatabaseError, InterfaceError):
                queued.update(free_from=timezone.now() + LEASE)
            connection.close()

    ended = Event()
    (renewer := Thread(target=renew, daemon=True)).start()
    try:
        yield
    finally:
        ended.set()
        renewer.join()


def _identity(job: Job) -> dict[str, str]:
    only_on = MACHINE if job.is_for_this_machine else ""
    return {"kind": type(job).__name__, "arguments": json.dumps(asdict(job)), "only_on": only_on}
