from contextlib import chdir
from typing import Any

from django.conf import settings
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandParser
from django.core.management.commands import makemessages

NOT_SOURCE = ["tests", "docs", "data", "dist", "static", "node_modules"]


class Gathering(makemessages.Command):
    xgettext_options = [*makemessages.Command.xgettext_options, "--sort-by-file"]


class Command(BaseCommand):
    help = "Bring the catalogues in puzzlesite/locale up to date with the source, and compile them. Needs GNU gettext."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("new", nargs="*", metavar="LANGUAGE", help="the code of a language to add, such as de")

    def handle(self, *args: Any, new: list[str], verbosity: int, **options: Any) -> None:
        layout = ["--no-wrap", "--no-obsolete", "--add-location=file", *(f"--ignore={name}" for name in NOT_SOURCE)]
        with chdir(settings.ASSETS):
            call_command(Gathering(), *layout, all=not new, locale=new, verbosity=verbosity)
        with chdir(settings.LOCALE_PATHS[0].parent):
            call_command("compilemessages", verbosity=verbosity)
