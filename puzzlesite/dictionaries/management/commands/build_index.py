import sys
import zlib
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from puzzlesite.dictionaries.indexes import finding
from puzzlesite.dictionaries.wordlist import WordList


class Command(BaseCommand):
    help = "Index the edition whose content is on standard input. The site runs this; there is no need to."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("digest")
        parser.add_argument("language")
        parser.add_argument("folding", type=int)

    def handle(self, *args: Any, digest: str, language: str, folding: int, **options: Any) -> None:
        content = sys.stdin.buffer.read()
        try:
            finding.build_for_workers(digest, lambda: WordList.from_text(language, zlib.decompress(content), folding))
        except OSError as error:
            raise CommandError(f"Cannot write the index of edition {digest[:8]}: {error.strerror}.") from None
