"""Each edition's index: who builds it, and how long it is kept."""

from collections.abc import Callable
from functools import partial
from threading import Lock

from django.conf import settings
from filelock import FileLock

from puzzlesite.dictionaries.indexes import mapped
from puzzlesite.dictionaries.indexes.building import FAMILY, Compiled, build, compile_words, load
from puzzlesite.dictionaries.models import Draft, Edition
from puzzlesite.dictionaries.wordlist import WordList
from puzzlesite.web import background
from puzzlesite.web.errors import Refusal
from solvers.messages import gettext_lazy

QUICK_WORDS = 20_000  # So many are indexed in a tenth of a second, far sooner than a process can start.
PATIENCE = 10  # Seconds. Enough for a list the size of the built-in ones.

_building_here = Lock()


class NotReady(Refusal):
    title = gettext_lazy("Nearly ready")
    message = gettext_lazy("This dictionary is being made ready, which takes up to a minute. Try again in a moment.")
    retry_after = 3


def compiled(edition: Edition, patience: float = PATIENCE) -> Compiled:
    """For a web worker. A large index that is missing takes seconds and gigabytes, so another process builds it."""
    name, loader = FAMILY + edition.digest, partial(load, edition.alphabet)
    if not mapped.is_open(name) and not background.is_under_way(name):
        drop_unused()  # This edition may have been confirmed through another machine.
    if found := mapped.opened(name, loader):
        return found
    if not background.is_under_way(name):
        if edition.word_count <= QUICK_WORDS:
            return compile_here(edition)
        arguments = ["build_index", edition.digest, edition.language, str(edition.folding)]
        background.start(name, arguments, edition.packed.content)
    background.wait_for(name, patience)
    if found := mapped.opened(name, loader):
        return found
    # With a full disk no file can be shared, so the worker makes a copy of its own.
    if background.has_failed(name) and _building_here.acquire(blocking=False):
        try:
            return compile_here(edition)
        finally:
            _building_here.release()
    raise NotReady


def is_built(edition: Edition) -> bool:
    return mapped.opened(FAMILY + edition.digest, partial(load, edition.alphabet)) is not None


def compile_here(edition: Edition) -> Compiled:
    return compile_words(edition.digest, edition.alphabet, lambda: edition.packed.unpack())


def build_for_workers(digest: str, words: Callable[[], WordList]) -> None:
    """Every worker may ask for the same one, so a machine builds one at a time. Raises OSError if it cannot be kept."""
    with FileLock(settings.DATA_DIR / "indexing.lock"):
        if mapped.opened(FAMILY + digest, list) is None:
            mapped.write(FAMILY + digest, build(words()))


def drop_unused() -> None:
    """Remove the indexes that no dictionary, link or preview needs. Their editions stay, and can be indexed again."""
    needed = [*Edition.objects.in_use().values_list("digest"), *Draft.objects.values_list("digest")]
    mapped.remove_all_but((FAMILY + digest for (digest,) in needed), FAMILY)
