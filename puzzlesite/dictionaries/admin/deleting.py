"""What an admin is told before a dictionary or an edition is deleted."""

from collections import Counter
from typing import Any

from django.contrib import admin
from django.contrib.admin.utils import NestedObjects
from django.contrib.humanize.templatetags.humanize import intcomma
from django.db import DEFAULT_DB_ALIAS
from django.db.models import Model
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.text import capfirst

from puzzlesite.dictionaries.models import Dictionary, Edition
from puzzlesite.web.addresses import url
from solvers.messages import gettext


def consequences(rows: Any, request: HttpRequest) -> tuple[list[str], dict[str, int], set[str], list[str]]:
    """What would be deleted, how many of each sort, the permissions that are lacking, and what stands in the way.

    These are what Django's page shows. Its own would list every link, and visitors may have made any number.
    """
    collector = NestedObjects(using=DEFAULT_DB_ALIAS)
    collector.collect(rows)
    going = {model: found for model, found in collector.data.items() if admin.site.is_registered(model)}
    counts = {_plural(model): len(found) for model, found in going.items() if found}
    own = [model for model in (Dictionary, Edition) if going.get(model)]
    names = [str(row) for model in own for row in going[model]]
    # Unplayed dailies need no permission of their own, or a visitor who looked at one could bar the way.
    lacking = {_plural(model) for model in own if not admin.site.get_model_admin(model).has_delete_permission(request)}
    return names, counts, lacking, _obstacles(collector.protected)


def _obstacles(protected: set[Any]) -> list[str]:
    """Each sort of row that keeps an edition, with a link to the list where those can be cleared."""
    counts = Counter((type(row), getattr(row, "edition_id", None)) for row in protected)
    return [_obstacle(model, edition, count) for (model, edition), count in counts.items()]


def _obstacle(model: type[Model], edition: int | None, count: int) -> str:
    if model is Dictionary:
        return gettext("It is its dictionary's current edition. Make another current first.")
    listing = reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist")
    text = gettext("{label}: {value}", label=capfirst(_plural(model)), value=intcomma(count))
    return format_html('<a href="{}">{}</a>', url(listing, {"edition": str(edition)}), text)


def _plural(model: type[Model]) -> str:
    return str(model._meta.verbose_name_plural)
