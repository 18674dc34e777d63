from contextlib import suppress
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from puzzlesite.dictionaries.models import Dictionary
from puzzlesite.operations.database import open_existing_site


class Command(BaseCommand):
    help = "Print a dictionary's current edition in UTF-8, one word a line."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug")

    def handle(self, *args: Any, slug: str, **options: Any) -> None:
        open_existing_site()
        dictionary = Dictionary.objects.filter(slug=slug).first()
        if dictionary is None or dictionary.current is None:
            slugs = ", ".join(Dictionary.objects.values_list("slug", flat=True))
            raise CommandError(f"There is no dictionary called {slug!r}. Choose from: {slugs}.")
        with suppress(BrokenPipeError):  # As under `| head`.
            self.stdout.write("\n".join(dictionary.current.packed.spellings()))
