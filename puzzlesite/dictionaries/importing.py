"""From words to a new edition, by the same steps in the admin and on the command line."""

import heapq
import re
from collections.abc import Callable, Iterable

from django.db import transaction

from puzzlesite.dictionaries import naming
from puzzlesite.dictionaries.indexes import compile_words, drop_unused
from puzzlesite.dictionaries.models import Dictionary, Edition
from puzzlesite.dictionaries.reading.report import EXAMPLES, Report, Tally
from puzzlesite.dictionaries.wordlist import CannotPublish, Packed, WordList
from solvers.alphabet import ALPHABETS
from solvers.messages import gettext

OnStep = Callable[[int, str], None]  # A percentage, and the step under way.


def language_tag(language: str) -> str:
    tags = {alphabet.name.lower(): tag for tag, alphabet in ALPHABETS.items()} | {tag: tag for tag in ALPHABETS}
    tag = language.strip().lower().replace("_", "-")
    if tag not in tags and not re.fullmatch(r"[a-z]{2,3}(-[a-z0-9]{2,8})?", tag):
        message = gettext("{language!r} is not a language code. Use one such as {choices}.")
        raise CannotPublish(message.format(language=language, choices=", ".join(ALPHABETS)))
    return tags.get(tag, tag)


def finish(words: WordList, report: Report, previous: Edition | None, on_step: OnStep = lambda *_: None) -> Packed:
    """Do the slow work that is left, and change nothing. The index is built now, so that no visitor waits for it."""
    if previous:
        on_step(50, gettext("Comparing with the current edition"))
        _compare(words, previous, report)
    on_step(60, gettext("Packing the words"))
    packed = words.pack()
    on_step(70, gettext("Indexing the words"))
    compile_words(packed.digest, words.alphabet, lambda: words)
    return packed


@transaction.atomic
def publish(slug: str | None, name: str, words: Packed, note: str) -> Edition:
    """Into the dictionary with this slug or, with none, into a new one with a slug of its own."""
    Dictionary.wait_for_other_admins()
    if slug is None:
        naming.check_free(name)
        slug = naming.free_slug(name)
    dictionary, _ = Dictionary.objects.get_or_create(slug=slug, defaults={"name": name.strip()})
    transaction.on_commit(drop_unused, robust=True)
    return dictionary.publish(words, note)


def _compare(words: WordList, previous: Edition, report: Report) -> None:
    added, removed = set(words.ranks), []
    for word in previous.packed.spellings():
        if word in added:
            added.remove(word)
        else:
            removed.append(word)
    report.changes = {gettext("Added"): _tally(added, len(added)), gettext("Removed"): _tally(removed, len(removed))}
    if previous.language != words.language:
        note = gettext("The dictionary's language changes from {old} to {new}.")
        report.notes.append(note.format(old=previous.language, new=words.language))


def _tally(words: Iterable[str], count: int) -> Tally:
    return Tally(count, heapq.nsmallest(2 * EXAMPLES, words))
