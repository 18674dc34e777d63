"""The `tilewright` command, which `manage.py` also runs."""

import gc
import os
import sys
from io import TextIOWrapper

from puzzlesite import environment
from puzzlesite.operations import scratch

NEED_A_SITE = {"axes_reset", "backup", "changepassword", "dbshell", "dumpdata", "export_words"}


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "puzzlesite.settings")
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")  # Words come in any script.
    # uv installs no bytecode, so where Python may not write any, every start would compile Django and Numba again.
    sys.dont_write_bytecode = False
    # A start makes over 200,000 objects and frees almost none. Looking for cycles among them would add a quarter.
    gc.set_threshold(400_000)
    if NEED_A_SITE.intersection(sys.argv[1:2]) and {"-h", "--help"}.isdisjoint(sys.argv):
        environment.require_database()
    environment.keep_private()
    from django.core.management import execute_from_command_line

    cache = environment.make_folder(environment.data_folder()) / environment.CACHE_NAME
    with scratch.for_temporary_files(cache):
        execute_from_command_line(sys.argv)
