"""Bringing the database up to date, since any command may be the first to run after an install or an upgrade."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from django.conf import settings
from django.contrib.auth.models import User
from django.core.management import CommandError, call_command
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from filelock import FileLock

from puzzlesite.dictionaries import builtin
from puzzlesite.dictionaries.models import Dictionary
from puzzlesite.dictionaries.wordlist import Packed
from puzzlesite.environment import no_site_in

ADVISORY_LOCK = 0x7117E


def prepare_database(say: Callable[[str], None] = lambda _: None, with_builtins: bool = True) -> None:
    with _alone():
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            say("Preparing the database…")
            call_command("migrate", interactive=False, verbosity=0)
        if with_builtins and not Dictionary.objects.exists():
            say("Loading the built-in dictionaries…")
            _install_builtins()
        elif with_builtins:
            _renew_builtins(say)
        Dictionary.ensure_default()


def has_site() -> bool:
    """Asking makes no database."""
    if connection.settings_dict["NAME"] == settings.SQLITE_FILE and not settings.SQLITE_FILE.exists():
        return False
    if Dictionary._meta.db_table not in connection.introspection.table_names():
        return False
    return Dictionary.objects.exists() or User.objects.exists()


def open_existing_site() -> None:
    """For a command that only reads. A site made on the spot would pass for the one that was meant."""
    if not has_site():
        raise CommandError(no_site_in(settings.DATA_DIR))
    prepare_database(with_builtins=False)


def install(slug: str, words: Packed) -> None:
    shipped = builtin.BUILTINS[slug]
    details = {"name": str(shipped.name), "source": str(shipped.source), "licence": str(shipped.licence)}
    Dictionary(slug=slug, is_default=slug == builtin.DEFAULT, public=True, **details).publish(words, "Built in")


@transaction.atomic
def _install_builtins() -> None:
    for slug in builtin.FIRST:
        install(slug, builtin.packed(slug))


@transaction.atomic
def _renew_builtins(say: Callable[[str], None]) -> None:
    """An admin who has changed the words, or has gone back to the old ones, keeps them."""
    Dictionary.wait_for_other_admins()
    for slug, shipped in builtin.BUILTINS.items():
        dictionary = Dictionary.objects.filter(slug=slug, current__digest__in=shipped.former).first()
        if dictionary and not dictionary.editions.filter(digest=shipped.digest).exists():
            say(f"Moving {dictionary} to its new edition…")
            dictionary.publish(builtin.packed(slug), "Built in")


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
