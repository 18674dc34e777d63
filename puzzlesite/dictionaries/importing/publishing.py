"""Where an upload is published, and the checks on it that the admin and the command share."""

import re
from io import BytesIO
from zipfile import ZipFile

from django.db import transaction

from puzzlesite.dictionaries import naming
from puzzlesite.dictionaries.importing.reading.containers import MOST_BYTES, TOO_LARGE
from puzzlesite.dictionaries.indexes.finding import drop_unused
from puzzlesite.dictionaries.models import Dictionary, Edition
from puzzlesite.dictionaries.wordlist import CannotPublish, Packed
from solvers.alphabet import ALPHABETS
from solvers.messages import gettext


def language_tag(language: str) -> str:
    tags = {alphabet.name.lower(): tag for tag, alphabet in ALPHABETS.items()} | {tag: tag for tag in ALPHABETS}
    tag = language.strip().lower().replace("_", "-")
    if tag not in tags and not re.fullmatch(r"[a-z]{2,3}(-[a-z0-9]{2,8})?", tag):
        message = gettext("{language!r} is not a language code. Use one such as {choices}.")
        raise CannotPublish(message.format(language=language, choices=", ".join(ALPHABETS)))
    return tags.get(tag, tag)


def bundle(files: dict[str, bytes]) -> bytes:
    """Make one upload of some files: a single one as it is, or a Hunspell pair as an archive."""
    if sum(map(len, files.values())) > MOST_BYTES:
        raise CannotPublish(TOO_LARGE)
    if len(files) == 1:
        return next(iter(files.values()))
    if sorted(name[-4:].lower() for name in files) != [".aff", ".dic"]:
        raise CannotPublish(gettext("Give one file, or a Hunspell .dic with its .aff."))
    with ZipFile(buffer := BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


@transaction.atomic
def publish(
    slug: str | None, name: str, words: Packed, note: str, source: str = "", licence: str = "", public: bool = False
) -> Edition:
    """Add an edition to the dictionary with this slug or, with none, to a new one with a slug of its own.

    A new dictionary is private unless it is made `public`, and one that is public already stays so.
    """
    Dictionary.wait_for_other_admins()
    if slug is None:
        naming.check_free(name)
        slug = naming.free_slug(name)
    dictionary, _ = Dictionary.objects.get_or_create(slug=slug, defaults={"name": name.strip()})
    given = {"source": source[:300], "licence": licence[:300], "public": public}
    if changes := {field: value for field, value in given.items() if value}:
        Dictionary.objects.filter(pk=dictionary.pk).update(**changes)
        dictionary.refresh_from_db()
    transaction.on_commit(drop_unused, robust=True)
    return dictionary.publish(words, note)
