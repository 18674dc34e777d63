"""An admin's steps."""

from io import StringIO

from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command

from puzzlesite.dictionaries.models import Dictionary, Draft

ADMIN = "/admin/dictionaries/dictionary"


def upload(client, content, name="Club", page=f"{ADMIN}/add/", **options):
    form = {"file": SimpleUploadedFile("list.txt", content), "name": name, "language": "fr", **options}
    return client.post(page, form, follow=True)


def press(client, button, **options):
    draft = Draft.objects.latest("pk")
    form = {button: "1", "attempt": draft.attempt, "language": "fr", **options}
    return client.post(f"{ADMIN}/draft/{draft.pk}/", form, follow=True)


def run(*arguments):
    call_command(*map(str, arguments), stdout=(output := StringIO()))
    return output.getvalue()


def words_of(slug):
    return list(Dictionary.objects.get(slug=slug).current.packed.spellings())
