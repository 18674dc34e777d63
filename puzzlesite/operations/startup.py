"""Making whatever is missing before the first visitor comes. A step that has nothing to do says nothing."""

import shutil
from collections.abc import Callable
from functools import cache
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.management import call_command
from filelock import FileLock

from puzzlesite.dictionaries import drafts
from puzzlesite.dictionaries.definitions import wordnet
from puzzlesite.dictionaries.indexes import compiled
from puzzlesite.dictionaries.mapped import path_of
from puzzlesite.dictionaries.setup import prepare_database
from puzzlesite.dictionaries.shelf import visible_editions
from puzzlesite.environment import fingerprint
from solvers.catalog import KINDS
from solvers.lexicon import Lexicon

Say = Callable[[str], None]


def prepare(say: Say) -> None:
    prepare_database(say)
    drafts.drop_expired()
    with FileLock(settings.DATA_DIR / "start.lock"):
        _drop_other_versions_caches()
        _collect_static(say)
        for edition in visible_editions():
            if not path_of(edition.digest).exists():
                say(f"Indexing {edition.dictionary}…")
            compiled(edition)
        wordnet()
        if not any(settings.KERNEL_DIR.rglob("*.nbi")):
            say("Compiling the solvers, which is needed only once…")
        warm_kernels()


@cache
def warm_kernels() -> None:
    """Run every kernel once, so that no visitor waits for it to compile or load."""
    try:
        _rehearse()
    except Exception:  # A damaged file in Numba's cache can raise anything.
        shutil.rmtree(settings.KERNEL_DIR, ignore_errors=True)
        _rehearse()


def _rehearse() -> None:
    lexicon = Lexicon.from_words(["pardon", "random", "pers"])
    lexicon.find("random")
    for kind in KINDS.values():
        kind.rehearse(lexicon)


def _drop_other_versions_caches() -> None:
    for folder in settings.CACHE_DIR.parent.glob("*"):
        if folder != settings.CACHE_DIR:
            shutil.rmtree(folder, ignore_errors=True)


def _collect_static(say: Say) -> None:
    """Collecting takes seconds even when nothing has changed, so first ask whether anything has."""
    sources = [Path(storage.path(name)) for finder in finders.get_finders() for name, storage in finder.list([])]
    root = Path(settings.STATIC_ROOT)
    stamp = root / f".collected-{fingerprint(sources)}"
    if not stamp.exists():
        say("Collecting static files…")
        shutil.rmtree(root, ignore_errors=True)
        call_command("collectstatic", interactive=False, verbosity=0)
        stamp.touch()
