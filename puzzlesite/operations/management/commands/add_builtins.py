from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db import DatabaseError

from puzzlesite.dictionaries.builtin import installing
from puzzlesite.dictionaries.wordlist import CannotPublish
from puzzlesite.operations.database import prepare_database


class Command(BaseCommand):
    help = "Add the built-in French, Spanish and Dutch dictionaries to a site that has never had them."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            prepare_database(self.say)
            for job in installing.offer_the_rest():
                job.run()
        except (OSError, DatabaseError, CannotPublish) as error:
            raise CommandError(f"Cannot add the built-in dictionaries: {error}. The next start tries again.") from None

    def say(self, news: str) -> None:
        self.stdout.write(news)
        self.stdout.flush()
