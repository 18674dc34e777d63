"""The queue of jobs."""

from dataclasses import dataclass
from datetime import timedelta
from types import SimpleNamespace

import pytest
from django.utils import timezone, translation

from puzzlesite.web import background
from puzzlesite.web.models import QueuedJob
from tests.sites import wait_until

pytestmark = pytest.mark.django_db
done = []


@dataclass(frozen=True)
class Note(background.Job):
    text: str

    def run(self):
        if self.text == "broken":
            raise OSError
        if self.text == "stopped":
            raise InterruptedError
        if self.text == "slow":
            QueuedJob.objects.update(claimed_by="another")
        if self.text == "killed" and not done:
            done.append("begun")
            raise SystemExit
        done.append((self.text, translation.get_language()))


class LocalNote(Note):
    is_for_this_machine = True


@pytest.fixture(autouse=True)
def nothing_done():
    done.clear()


def run_all(kind=Note):
    while background.run_next(kind):
        pass


def time_passes():
    QueuedJob.objects.update(free_from=timezone.now())


def test_jobs_run_once_each_in_order_and_in_the_language_of_whoever_asked():
    for text, language in ("one", "fr"), ("two", "nl"), ("one", "es"):
        with translation.override(language):
            background.schedule(Note(text))
    run_all()
    assert (done, QueuedJob.objects.count()) == ([("one", "fr"), ("two", "nl")], 0)


def test_a_job_that_fails_is_tried_again_ever_later_and_never_given_up(caplog):
    background.schedule(job := Note("broken"))
    run_all()
    assert (background.has_failed(job), caplog.text.count("failed")) == (True, 1)
    for _ in range(5):
        time_passes()
        run_all()
    assert caplog.text.count("failed") == 6
    assert QueuedJob.objects.get().free_from > timezone.now() + timedelta(minutes=5)


def test_a_job_that_the_sites_stopping_interrupts_has_not_failed():
    background.schedule(job := Note("stopped"))
    run_all()
    assert (background.is_waiting(job), background.has_failed(job)) == (True, False)


def test_a_machine_whose_claim_lapsed_leaves_its_successors_alone():
    background.schedule(Note("slow"))
    run_all()
    assert QueuedJob.objects.get().claimed_by == "another"


@pytest.mark.parametrize("successor", ["the same machine", "another"])
def test_a_job_that_was_killed_is_taken_up_by(successor, monkeypatch):
    background.schedule(Note("killed"))
    with pytest.raises(SystemExit):
        run_all()
    if successor == "another":
        monkeypatch.setattr(background, "MACHINE", "another")
        assert not background.run_next(Note)
        time_passes()
    run_all()
    assert done == ["begun", ("killed", "en-gb")]


def test_a_job_that_makes_a_file_is_left_to_its_own_machine(monkeypatch):
    background.schedule(LocalNote("index"))
    with monkeypatch.context() as patch:
        patch.setattr(background, "MACHINE", "another")
        assert not background.run_next(LocalNote)
    assert background.run_next(LocalNote)


def test_a_claim_is_renewed_for_as_long_as_its_job_runs(monkeypatch):
    monkeypatch.setattr(background, "LEASE", timedelta(milliseconds=3))
    renewals = []
    with background._leased(SimpleNamespace(update=lambda free_from: renewals.append(free_from))):
        wait_until(lambda: len(renewals) >= 2, 20)
    assert renewals[0] < renewals[1]
