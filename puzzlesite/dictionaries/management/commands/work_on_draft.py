from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from puzzlesite.dictionaries.importing import drafts


class Command(BaseCommand):
    help = "Prepare the preview of an upload. The admin pages run this; there is no need to."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("draft", type=int)
        parser.add_argument("attempt", type=int)

    def handle(self, *args: Any, draft: int, attempt: int, **options: Any) -> None:
        drafts.work_on(draft, attempt)
