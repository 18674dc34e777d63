from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import DatabaseError
from django.utils import timezone

from puzzlesite.operations import backups
from puzzlesite.operations.database import prepare_database


class Command(BaseCommand):
    help = "Fill the database from a backup."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--replace", action="store_true", help="throw away whatever the database holds now")

    def handle(self, *args: Any, file: Path, replace: bool, **options: Any) -> None:
        try:
            version = backups.verify(file)
            prepare_database(with_builtins=False)
            if backups.has_data() and not replace:
                raise CommandError("This site has data already. To throw it away and restore, add --replace.")
            if backups.has_data() and version == 1:
                self._keep_a_copy()
            counts = backups.restore(file)
        except backups.BadBackup as error:
            raise CommandError(f"{error} Nothing has changed.") from None
        except OSError as error:
            raise CommandError(f"Cannot restore {file}: {error.strerror}.") from None
        except DatabaseError as error:
            raise CommandError(f"The database could not take the backup, and nothing has changed: {error}.") from None
        self.stdout.write(f"Restored {', '.join(f'{name}: {count:,}' for name, count in counts.items())}.")
        if version == 1:
            self.stdout.write("That backup's format does not mark its end, so check those counts. Then take a new one.")

    def _keep_a_copy(self) -> None:
        """Back up what is about to be replaced, as nothing shows whether a backup in format 1 is whole."""
        copy = settings.DATA_DIR / f"before-restore-{timezone.now():%Y%m%d-%H%M%S-%f}.gz"
        backups.back_up(copy)
        self.stdout.write(f"What the site held until now is in {copy}.")
