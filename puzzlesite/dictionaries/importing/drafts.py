"""The life of a draft: started in the admin, worked on in a subprocess to keep web workers small, then confirmed."""

import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from datetime import timedelta
from functools import partial
from threading import Thread
from typing import Any

from django.conf import settings
from django.db import DatabaseError, connection, transaction
from django.db.models import QuerySet
from django.utils import timezone, translation

from puzzlesite.dictionaries import naming
from puzzlesite.dictionaries.importing import memory_limit, preparing, publishing
from puzzlesite.dictionaries.importing.memory_limit import Status, Tell
from puzzlesite.dictionaries.importing.preparing import Prepared
from puzzlesite.dictionaries.importing.reading import Options
from puzzlesite.dictionaries.models import Dictionary, Draft, Edition
from puzzlesite.dictionaries.wordlist import CannotPublish, Packed
from puzzlesite.web import background
from solvers.messages import gettext, gettext_lazy

log = logging.getLogger(__name__)

LIFETIME = timedelta(days=1)
SILENCE = timedelta(minutes=3)  # With no progress for this long, the machine that was working on it has gone.
STOPPED = gettext_lazy(
    "The work stopped before it was done, and nothing has changed. The server's log may say why. Try again."
)


def _work_for(draft: Draft, previous: Packed | None) -> Callable[[Tell], Prepared]:
    """A recipe says what it is `from`, and has a `note` for the edition."""
    recipe = draft.recipe
    if recipe["from"] == "file":
        return partial(preparing.from_file, bytes(draft.file), Options(**recipe["options"]), previous)
    if recipe["from"] == "combination":
        first, second = (_edition(slug).packed for slug in recipe["parents"])
        return partial(preparing.from_combination, first, second, recipe["operation"])
    if previous is None:
        raise CannotPublish(gettext("The dictionary “{name}” has been deleted.", name=draft.name))
    return partial(preparing.from_edit, previous, recipe["add"], recipe["remove"])


def unexpired() -> QuerySet[Draft]:
    return Draft.objects.filter(updated__gte=timezone.now() - LIFETIME)


def drop_expired() -> None:
    Draft.objects.filter(updated__lt=timezone.now() - LIFETIME).delete()


def start(draft: Draft) -> None:
    drop_expired()
    if draft.dictionary is None and draft.recipe["from"] == "file":
        with suppress(CannotPublish):  # With two of that name, it can be confirmed into neither.
            draft.dictionary = naming.named(draft.name)
    draft.attempt += 1
    draft.recipe["reader"] = translation.get_language()  # The report is written in the language of its admin.
    draft.state, draft.updated = Draft.State.WORKING, timezone.now()
    draft.percent, draft.message, draft.report = 0, gettext("Starting"), {}
    draft.save()
    launch(draft.pk, draft.attempt)


def launch(pk: int, attempt: int) -> None:
    def run() -> None:
        if not background.run(["work_on_draft", str(pk), str(attempt)]):
            Draft.objects.filter(pk=pk, attempt=attempt).update(state=Draft.State.REFUSED, message=str(STOPPED))
            connection.close()

    Thread(target=run, daemon=True).start()


def work_on(pk: int, attempt: int) -> None:
    def record(**values: Any) -> None:
        if not Draft.objects.filter(pk=pk, attempt=attempt).update(updated=timezone.now(), **values):
            raise Draft.DoesNotExist

    def tell(status: Status) -> None:
        record(percent=status.percent, message=status.step, report=asdict(status.report))

    try:
        draft = Draft.objects.get(pk=pk, attempt=attempt)
        translation.activate(draft.recipe.get("reader", settings.LANGUAGE_CODE))
        previous = draft.replaces.packed if draft.replaces else None
        try:
            if draft.dictionary is None:
                naming.check_free(draft.name)
            packed, report = memory_limit.run(_work_for(draft, previous), tell)
        except CannotPublish as error:
            return record(state=Draft.State.REFUSED, message=str(error))
        result = {"content": packed.content, "digest": packed.digest, "folding": packed.folding}
        record(state=Draft.State.READY, based_on=previous.digest if previous else "", report=asdict(report), **result)
    except Draft.DoesNotExist:
        pass  # It was cancelled, or started again with other options.
    except DatabaseError as error:
        message = gettext("The words could not be stored, and nothing has changed: {error}.")
        record(state=Draft.State.REFUSED, message=message.format(error=error))


def notice_if_stopped(draft: Draft) -> None:
    if draft.state == Draft.State.WORKING and timezone.now() - draft.updated > SILENCE:
        draft.state, draft.message = Draft.State.REFUSED, STOPPED


def can_be_public(draft: Draft) -> bool:
    """A combination shows its parents' words, so it is private if either of them is."""
    return not Dictionary.objects.filter(slug__in=draft.recipe.get("parents", []), public=False).exists()


@transaction.atomic
def confirm(draft: Draft, public: bool) -> Edition:
    """Publish exactly what the preview showed."""
    Dictionary.wait_for_other_admins()
    target = Dictionary.objects.filter(pk=draft.dictionary_id).first() if draft.dictionary_id else None
    if draft.based_on != (target.current.digest if target and target.current else ""):
        raise CannotPublish(gettext("The dictionary has changed since this preview was made. Here is a new one."))
    if target is None and naming.answering_to(draft.name):
        raise CannotPublish(gettext("A dictionary has taken this name since the preview was made. Here is a new one."))
    words = Packed(draft.report["language"], bytes(draft.content), draft.digest, draft.report["kept"], draft.folding)
    details = draft.recipe.get("credit", {}) | {"public": public and can_be_public(draft)}
    edition = publishing.publish(target.slug if target else None, draft.name, words, draft.recipe["note"], **details)
    dictionary = edition.dictionary
    if parents := [_edition(slug).dictionary for slug in draft.recipe.get("parents", [])]:
        dictionary.downloadable = all(parent.downloadable for parent in parents)
        dictionary.source = draft.recipe["note"][:300]
        dictionary.licence = "; ".join(dict.fromkeys(parent.licence for parent in parents if parent.licence))[:300]
        dictionary.save()
    draft.delete()
    log.info("Published %s, of %d words.", edition, edition.word_count)
    return edition


def _edition(slug: str) -> Edition:
    if (dictionary := Dictionary.objects.filter(slug=slug).first()) and dictionary.current:
        return dictionary.current
    raise CannotPublish(gettext("The dictionary {slug!r} has been deleted.", slug=slug))
