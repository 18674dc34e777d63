from django.contrib import admin
from django.http import HttpRequest

from puzzlesite.play.models import PostedResult


@admin.register(PostedResult)
class PostedResultAdmin(admin.ModelAdmin[PostedResult]):
    """A result can only be searched, viewed and removed."""

    list_display = fields = ("name", "score", "hints", "seconds", "puzzle", "created")
    list_display_links = ["name", "score"]
    list_select_related = ["puzzle"]
    search_fields = ["name", "puzzle__code"]
    ordering = ["-created"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: PostedResult | None = None) -> bool:
        return False
