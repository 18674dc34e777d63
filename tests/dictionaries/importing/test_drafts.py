"""What an admin is shown while a draft's job runs."""

from datetime import timedelta

import pytest
from django.utils import timezone

from puzzlesite.dictionaries.importing import drafts, memory_limit, preparing
from puzzlesite.dictionaries.importing.reading import Options
from puzzlesite.dictionaries.models import Draft
from tests.dictionaries.uploading import upload

pytestmark = pytest.mark.usefixtures("unranked")


def test_a_draft_that_was_queued_for_long_is_not_silent_once_its_work_begins(admin_client, monkeypatch):
    upload(admin_client, b"chat")
    Draft.objects.update(state="working", updated=timezone.now() - timedelta(minutes=10))
    shown, run = [], memory_limit.run

    def look_then_run(*arguments):
        drafts.notice_if_stopped(draft := Draft.objects.get())
        shown.append(draft.state)
        return run(*arguments)

    monkeypatch.setattr(memory_limit, "run", look_then_run)
    drafts.PrepareDraft(*Draft.objects.values_list("pk", "attempt").get()).run()
    assert shown == ["working"]


def test_an_unforeseen_error_refuses_a_draft_at_once(admin_client, monkeypatch):
    def fail(*_):
        raise OSError("no more processes")

    monkeypatch.setattr(memory_limit, "run", fail)
    assert "nothing has changed: no more processes" in upload(admin_client, b"chat").text


def test_an_upload_can_be_cancelled_before_its_file_is_unpacked(monkeypatch):
    def cancel(status):
        raise Draft.DoesNotExist

    monkeypatch.setattr(preparing, "read", None)
    with pytest.raises(Draft.DoesNotExist):
        preparing.from_file(b"chat", Options(), None, cancel)
