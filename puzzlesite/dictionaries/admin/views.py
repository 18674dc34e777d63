"""The admin pages that change a dictionary's words."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from puzzlesite.dictionaries import drafts, indexes
from puzzlesite.dictionaries.admin.forms import CombineForm, EditForm, NewEditionForm, ReadingForm, UploadForm
from puzzlesite.dictionaries.models import Dictionary, Draft, Edition
from puzzlesite.dictionaries.reading.report import Report
from puzzlesite.dictionaries.wordlist import CannotPublish
from solvers.messages import gettext

ADD, CHANGE = "dictionaries.add_dictionary", "dictionaries.change_dictionary"
LIST = "admin:dictionaries_dictionary_changelist"

DraftForm = UploadForm | NewEditionForm | EditForm | CombineForm


def new_draft(request: HttpRequest, form_class: Callable[..., DraftForm]) -> HttpResponse:
    if not (request.user.has_perm(ADD) or request.user.has_perm(CHANGE)):
        raise PermissionDenied
    if request.method != "POST":
        form = form_class(initial=request.GET.dict())
    elif (form := form_class(request.POST, request.FILES)).is_valid():
        draft = form.draft()
        _require_permission(request, draft.dictionary)
        drafts.start(draft)
        return redirect("admin:draft", draft.pk)
    return _page(request, "form.html", str(form.title), form=form)


def new_edition(request: HttpRequest, pk: int) -> HttpResponse:
    dictionary = get_object_or_404(Dictionary, pk=pk)
    _require_permission(request, dictionary)
    return new_draft(request, partial(NewEditionForm, dictionary=dictionary))


def show_draft(request: HttpRequest, pk: int) -> HttpResponse:
    if (draft := drafts.unexpired().filter(pk=pk).first()) is None:
        messages.warning(request, gettext("That preview has been confirmed or cancelled, or is over a day old."))
        return redirect(LIST)
    _require_permission(request, draft.dictionary)
    drafts.notice_if_stopped(draft)
    form = ReadingForm(request.POST or None, initial=draft.recipe["options"]) if "options" in draft.recipe else None
    if "cancel" in request.POST:
        draft.delete()
        indexes.drop_unused()
        return redirect(LIST)
    if request.method == "POST" and (form is None or form.is_valid()):
        return _act_on(request, draft, form)
    report = Report.from_dict(draft.report) if draft.state == Draft.State.READY else None
    message = gettext("Preview: {name}")
    return _page(request, "draft.html", message.format(name=draft.name), draft=draft, report=report, form=form)


def _act_on(request: HttpRequest, draft: Draft, form: ReadingForm | None) -> HttpResponse:
    """Confirm the draft if it is still just as the admin saw it, and otherwise work on it again."""
    as_seen = draft.state == Draft.State.READY and request.POST.get("attempt") == str(draft.attempt)
    if "confirm" in request.POST and as_seen and not (form and form.has_changed()):
        try:
            edition = drafts.confirm(draft)
        except CannotPublish as error:
            messages.warning(request, str(error))
        else:
            message = gettext("{dictionary} now has {count:,} words.")
            messages.success(request, message.format(dictionary=edition.dictionary, count=edition.word_count))
            return redirect("admin:dictionaries_dictionary_change", edition.dictionary.pk)
    elif "confirm" in request.POST:
        messages.warning(request, gettext("The options have changed, so here is a new preview to confirm."))
    if form:
        draft.recipe["options"] = form.options
    drafts.start(draft)
    return redirect("admin:draft", draft.pk)


@require_POST
def roll_back(request: HttpRequest, pk: int) -> HttpResponse:
    edition = get_object_or_404(Edition, pk=pk)
    _require_permission(request, edition.dictionary)
    Dictionary.objects.filter(pk=edition.dictionary_id).update(current=edition)
    messages.success(request, gettext("{edition} is now the current one.", edition=edition))
    return redirect("admin:dictionaries_dictionary_change", edition.dictionary_id)


def _require_permission(request: HttpRequest, dictionary: Dictionary | None) -> None:
    if not request.user.has_perm(CHANGE if dictionary else ADD):
        raise PermissionDenied


def _page(request: HttpRequest, template: str, title: str, **context: Any) -> HttpResponse:
    context |= admin.site.each_context(request) | {"title": title, "opts": Dictionary._meta}
    return render(request, f"admin/dictionaries/{template}", context)
