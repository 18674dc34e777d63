"""Bringing the database up to date, for any command that may be the first to run."""

from collections.abc import Callable

from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from filelock import FileLock

from puzzlesite.dictionaries import builtin
from puzzlesite.dictionaries.models import Dictionary


def prepare_database(say: Callable[[str], None] = lambda _: None) -> None:
    with FileLock(settings.DATA_DIR / "database.lock"):
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            say("Preparing the database…")
            call_command("migrate", interactive=False, verbosity=0)
        if not Dictionary.objects.exists():
            say("Loading the built-in dictionaries…")
            builtin.install()
