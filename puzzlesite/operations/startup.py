"""Making whatever is missing before the first visitor comes. A step that has nothing to do says nothing."""

from collections.abc import Callable
from functools import cache

from django.conf import settings
from filelock import FileLock

from puzzlesite.dictionaries import deliveries, drafts, indexes
from puzzlesite.dictionaries.editions import visible_editions
from puzzlesite.dictionaries.english import prepare_wordnet
from puzzlesite.dictionaries.setup import prepare_database
from puzzlesite.operations import caches
from solvers.catalog import KINDS
from solvers.lexicon import Lexicon


def prepare(say: Callable[[str], None]) -> None:
    prepare_database(say)
    deliveries.order()
    drafts.drop_expired()
    with FileLock(settings.DATA_DIR / "start.lock"):
        caches.drop_other_versions()
        indexes.drop_unused()
        caches.collect_static(say)
        for edition in visible_editions():
            if not deliveries.can_wait(edition) and not indexes.is_built(edition):
                say(f"Indexing {edition.dictionary}…")
                indexes.compile_here(edition)
        prepare_wordnet()
        if not any(settings.KERNEL_DIR.rglob("*.nbi")):
            say("Compiling the solvers, which is needed only once…")
        warm_kernels()


@cache
def warm_kernels() -> None:
    """Run every kernel once, so that no visitor waits for it to compile or load."""
    lexicon = Lexicon.from_words(["pardon", "random", "pers"])
    lexicon.find("random")
    for kind in KINDS.values():
        kind.rehearse(lexicon)
