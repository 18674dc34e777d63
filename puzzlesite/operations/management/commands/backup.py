from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import DatabaseError

from puzzlesite.dictionaries.setup import prepare_database
from puzzlesite.operations import backups


class Command(BaseCommand):
    help = "Write every dictionary, edition, saved puzzle and admin account to one file. Safe while the site runs."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            prepare_database()
            backups.back_up(file)
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from None
        except DatabaseError as error:
            raise CommandError(f"Cannot read the database: {error}.") from None
        self.stdout.write(f"Backed up to {file}, {file.stat().st_size:,} bytes.")
