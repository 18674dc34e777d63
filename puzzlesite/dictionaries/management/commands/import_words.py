from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import DatabaseError

from puzzlesite.dictionaries import importing, naming
from puzzlesite.dictionaries.reading import Options, read
from puzzlesite.dictionaries.reading.rows import MOST_BYTES
from puzzlesite.dictionaries.setup import prepare_database
from puzzlesite.dictionaries.wordlist import CannotPublish


class Command(BaseCommand):
    help = "Add a dictionary from a file, or a new edition of one, and report what happened to every entry."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument(
            "--name", required=True, help="a new dictionary's name, or the name or slug of one to replace"
        )
        parser.add_argument("--language", help="a code such as fr (default: the dictionary's own, or en)")
        parser.add_argument("--encoding", default="", help="instead of the one detected")
        parser.add_argument(
            "--column", default="", help="a number from 1, a heading or 'all', instead of the one detected"
        )
        parser.add_argument("--keep-names", action="store_true", help="keep entries that have a capital")

    def handle(self, *args: Any, file: Path, name: str, language: str | None, **options: Any) -> None:
        try:
            with Path(file).open("rb") as stream:
                data = stream.read(MOST_BYTES + 1)
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}.") from None
        try:
            prepare_database()
            naming.check_name(name)
            target = naming.named(name)
            previous = target.current if target else None
            language = importing.language_tag(language or (previous.language if previous else "en"))
            how = Options(language, options["encoding"], options["column"], options["keep_names"])
            words, report = read(data, how)
            packed = importing.finish(words, report, previous)
            edition = importing.publish(target.slug if target else None, name, packed, f"From {Path(file).name!r}")
        except CannotPublish as error:
            raise CommandError(error) from None
        except DatabaseError as error:
            raise CommandError(f"The database could not store the words, and nothing has changed: {error}.") from None
        outcome = f"A new edition of {target.name}" if target else "A new dictionary"
        self.stdout.write(
            f"{report}\nOutcome: {outcome}\nDictionary: {edition.dictionary.slug}, edition {edition.digest[:8]}"
        )
