"""One file with everything that the site keeps: gzip, holding a header line and then a line of JSON a row.

The rows are in Django's own serialization, so they move between SQLite and PostgreSQL. A migration that changes one of
these models so that old rows no longer load must raise FORMAT, and convert the old rows in `_rows`.
"""

import gzip
import json
import tempfile
import zlib
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path

from django.contrib.auth.models import Group, User
from django.core import serializers
from django.core.management.color import no_style
from django.core.serializers.base import DeserializationError
from django.db import connection, models, transaction

from puzzlesite.dictionaries.models import Dictionary, Draft, Edition
from puzzlesite.puzzles.models import Daily, SavedPuzzle

FORMAT = 1
MODELS: list[type[models.Model]] = [Group, User, Dictionary, Edition, SavedPuzzle, Daily]


class BadBackup(Exception):
    pass


def back_up(path: Path) -> None:
    """The file is private, since it holds password hashes, and it appears only once it is whole."""
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".backup-") as folder:
        (draft := Path(folder, path.name)).touch(mode=0o600)
        with gzip.open(draft, "wt", compresslevel=4, encoding="utf-8") as file, _snapshot():
            file.write(json.dumps({"tilewright_backup": FORMAT}) + "\n")
            rows = chain.from_iterable(model._default_manager.order_by("pk").iterator(500) for model in MODELS)
            serializers.serialize("jsonl", rows, stream=file, use_natural_foreign_keys=True)
        draft.replace(path)


def verify(path: Path) -> None:
    """Read to the end, where gzip checks its length and checksum."""
    for _ in _rows(path):
        pass


def has_data() -> bool:
    return any(model._default_manager.exists() for model in MODELS)


@transaction.atomic
def restore(path: Path) -> Counter[str]:
    """Replace everything, or nothing. Returns how many of each thing there now are."""
    for model in Draft, Daily, SavedPuzzle, Dictionary, User, Group:
        model._default_manager.all().delete()
    counts = Counter[str]()
    try:
        for row in serializers.deserialize("jsonl", _rows(path)):
            row.save()
            counts[str(row.object._meta.verbose_name_plural)] += 1
    except DeserializationError as error:
        raise BadBackup(f"{path} holds a row that cannot be read.") from error
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), MODELS):
            cursor.execute(statement)
    return counts


def _rows(path: Path) -> Iterator[str]:
    try:
        with gzip.open(path, "rt", encoding="utf-8", newline="\n") as file:
            if json.loads(file.readline(100))["tilewright_backup"] > FORMAT:
                raise BadBackup(f"{path} was made by a later version of Tilewright. Upgrade first.")
            yield from file
    except (gzip.BadGzipFile, EOFError, zlib.error, ValueError, LookupError, TypeError):
        raise BadBackup(f"{path} is damaged, cut short or not a Tilewright backup.") from None


@contextmanager
def _snapshot() -> Iterator[None]:
    """One moment's view of the database. Unlike our usual transactions, it makes no writer wait."""
    with connection.cursor() as cursor:
        cursor.execute("BEGIN" if connection.vendor == "sqlite" else "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")
