from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import DatabaseError

from puzzlesite import environment
from puzzlesite.operations import backups
from puzzlesite.operations.database import open_existing_site


class Command(BaseCommand):
    help = "Write every dictionary, edition, saved puzzle and admin account to one file. Safe while the site runs."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            _check_target(target := file.resolve())
            open_existing_site()
            backups.back_up(target)
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from None
        except DatabaseError as error:
            raise CommandError(f"Cannot read the database: {error}.") from None
        self.stdout.write(f"Backed up to {file}, {target.stat().st_size:,} bytes.")


def _check_target(target: Path) -> None:
    """Refuse a path that a backup must not replace."""
    if target.exists() and not target.is_file():
        raise CommandError(f"{target} is not a file. Name a file to write, such as tilewright.gz.")
    if target in [(environment.data_folder() / name).resolve() for name in environment.OWN_FILES]:
        raise CommandError(f"{target} is one of the site's own files. Name another, such as tilewright.gz.")
