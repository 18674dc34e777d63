import lzma
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from puzzlesite.dictionaries import builtin
from puzzlesite.dictionaries.builtin import scowl, wordnet


class Command(BaseCommand):
    help = "Rebuild the built-in word lists, definitions and notices from Debian's scowl and wordnet-base packages."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--into", type=Path, default=builtin.DATA, help="the folder to write to")

    def handle(self, *args: Any, into: Path, **options: Any) -> None:
        if not (scowl.LISTS.is_dir() and scowl.README.exists() and wordnet.DATABASE.is_dir()):
            raise CommandError("Install the sources first: apt-get install scowl wordnet-base")
        tables = {slug: scowl.word_list(slug).to_text() for slug in builtin.NAMES}
        tables["wordnet"] = wordnet.glossary_text()
        files = {f"{name}.tsv.xz": lzma.compress(text) for name, text in tables.items()}
        files |= {"scowl-notice.txt": scowl.notice().encode(), "wordnet-notice.txt": wordnet.notice().encode()}
        into.mkdir(parents=True, exist_ok=True)
        for name, content in files.items():
            (into / name).write_bytes(content)
            self.stdout.write(f"{name}: {len(content):,} bytes")
