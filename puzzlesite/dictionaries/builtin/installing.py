"""The built-in dictionaries that would hold up a start. They are added once the site is serving."""

from collections.abc import Callable
from contextlib import suppress

from django.conf import settings
from django.db import transaction
from filelock import BaseFileLock, FileLock, Timeout

from puzzlesite.dictionaries import builtin, naming
from puzzlesite.dictionaries.indexes import finding
from puzzlesite.dictionaries.models import Delivery, Dictionary, Edition
from puzzlesite.operations.database import install
from puzzlesite.web import background

LATER = {slug: shipped for slug, shipped in builtin.BUILTINS.items() if slug not in builtin.FIRST}


def order() -> None:
    """Visitors are told of each from now on."""
    for slug in LATER:
        Delivery.objects.get_or_create(slug=slug, defaults={"is_due": not _is_taken(slug)})


def can_wait(edition: Edition) -> bool:
    """Whether a site may start without this index."""
    return not edition.dictionary.is_default and any(edition.digest == each.digest for each in LATER.values())


def are_outstanding() -> bool:
    return Delivery.objects.filter(is_due=True).exists() or not all(map(finding.is_built, _delivered()))


def chase() -> None:
    """For a worker whose visitor is waiting: start the delivery again if it was killed, or a restore undid it."""
    with suppress(Timeout), _lock(blocking=False):
        background.start("the built-in dictionaries", ["add_builtins"], b"")


def deliver(say: Callable[[str], None]) -> None:
    """Each is published whole or not at all, so the next start goes on from wherever this is stopped."""
    with _lock(blocking=True):
        for slug, shipped in LATER.items():
            if Delivery.objects.filter(slug=slug, is_due=True).exists() and _publish(slug):
                _index_all()
                say(f"The {shipped.name} dictionary is ready.")
        _index_all()


def _lock(blocking: bool) -> BaseFileLock:
    return FileLock(settings.DATA_DIR / "deliveries.lock", blocking=blocking)


def _publish(slug: str) -> bool:
    words = builtin.packed(slug)
    with transaction.atomic():
        Dictionary.wait_for_other_admins()
        if not Delivery.objects.filter(slug=slug, is_due=True).update(is_due=False) or _is_taken(slug):
            return False
        install(slug, words)
    return True


def _is_taken(slug: str) -> bool:
    return bool(naming.answering_to(slug))


def _delivered() -> list[Edition]:
    current = Edition.objects.filter(pk__in=Dictionary.objects.filter(public=True).values("current"))
    return [edition for edition in current.select_related("dictionary") if can_wait(edition)]


def _index_all() -> None:
    for edition in _delivered():
        if not finding.is_built(edition):
            finding.build_for_workers(edition.digest, edition.packed.unpack)
