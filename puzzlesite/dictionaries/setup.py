"""Bringing the database up to date, for any command that may be the first to run."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from filelock import FileLock

from puzzlesite.dictionaries import builtin
from puzzlesite.dictionaries.models import Dictionary

ADVISORY_LOCK = 0x7117E


def prepare_database(say: Callable[[str], None] = lambda _: None, with_builtins: bool = True) -> None:
    with _alone():
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            say("Preparing the database…")
            call_command("migrate", interactive=False, verbosity=0)
        if with_builtins and not Dictionary.objects.exists():
            say("Loading the built-in dictionaries…")
            builtin.install()
        Dictionary.ensure_default()


@contextmanager
def _alone() -> Iterator[None]:
    """Wait for any other process that is preparing this database, on this machine or another."""
    if connection.vendor == "sqlite":
        with FileLock(settings.DATA_DIR / "database.lock"):
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [ADVISORY_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [ADVISORY_LOCK])
