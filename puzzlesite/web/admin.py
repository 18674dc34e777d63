"""What the admin's pages share."""

import logging
from typing import Any, TypeVar

from django.contrib import admin, messages
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.db.models import Max, Model, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy

from solvers.messages import gettext

log = logging.getLogger(__name__)

Row = TypeVar("Row", bound=Model)

ROWS_AT_ONCE = 500  # Visitors can write between one batch and the next.


class UnchangingAdmin(admin.ModelAdmin[Row]):
    """For rows that an admin can search, view and remove, but never write."""

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Row | None = None) -> bool:
        return False


class FloodAdmin(UnchangingAdmin[Row]):
    """For rows that visitors make, so that there may be any number to clear.

    Django's own action lists every row and posts each one's key back, which fails past a thousand.
    """

    actions = ["delete_selected"]

    def losses(self, rows: QuerySet[Row]) -> dict[str, QuerySet[Any]]:
        """What goes when these rows are deleted, each sort by its name."""
        return {str(self.opts.verbose_name_plural): rows}

    @admin.action(permissions=["delete"], description=gettext_lazy("Delete selected %(verbose_name_plural)s"))
    def delete_selected(self, request: HttpRequest, rows: QuerySet[Row]) -> HttpResponse | None:
        losses = {name: some for name, some in self.losses(rows).items() if some.exists()}
        barred = [name for name, some in losses.items() if not self._may_delete(request, some.model)]
        if barred or not request.POST.get("post"):
            return self._ask(request, rows, losses, barred)
        if (newest := request.POST.get("newest", "")).isdecimal():  # Those made since the admin was asked stay.
            rows = rows.filter(pk__lte=newest)
        keys = list(rows.order_by().values_list("pk", flat=True))
        for start in range(0, len(keys), ROWS_AT_ONCE):
            self.model._default_manager.filter(pk__in=keys[start : start + ROWS_AT_ONCE]).delete()
        log.info("%s deleted %d of %s.", request.user, len(keys), self.opts.label)
        messages.success(request, gettext("Deleted: {count:,}.", count=len(keys)))
        return None

    def _may_delete(self, request: HttpRequest, model: type[Model]) -> bool:
        return self.admin_site.get_model_admin(model).has_delete_permission(request)

    def _ask(
        self, request: HttpRequest, rows: QuerySet[Row], losses: dict[str, QuerySet[Any]], barred: list[str]
    ) -> HttpResponse:
        context = {
            "title": gettext("Delete these for good?"),
            "opts": self.opts,
            "counts": {name: some.count() for name, some in losses.items()},
            "barred": barred,
            "ticked": request.POST.getlist(ACTION_CHECKBOX_NAME),
            "select_across": request.POST.get("select_across", ""),
            "newest": rows.aggregate(newest=Max("pk"))["newest"],
        }
        return render(request, "admin/clear.html", self.admin_site.each_context(request) | context)
