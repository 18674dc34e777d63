from django.contrib import admin

from puzzlesite.play.models import PostedResult
from puzzlesite.web.admin import UnchangingAdmin


@admin.register(PostedResult)
class PostedResultAdmin(UnchangingAdmin[PostedResult]):
    list_display = fields = ("name", "score", "hints", "seconds", "puzzle", "created")
    list_display_links = ["name", "score"]
    list_select_related = ["puzzle"]
    search_fields = ["name", "puzzle__code"]
    ordering = ["-created"]
