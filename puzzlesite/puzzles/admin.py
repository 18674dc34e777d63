from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy

from puzzlesite.puzzles.models import SavedPuzzle
from puzzlesite.web.admin import UnchangingAdmin


@admin.register(SavedPuzzle)
class SavedPuzzleAdmin(UnchangingAdmin[SavedPuzzle]):
    list_display = fields = ("code", "kind", "puzzle", "edition", "created")
    list_filter = ["kind", "edition__dictionary"]
    search_fields = ["code", "kind", "params"]
    ordering = ["-created"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[SavedPuzzle]:
        return super().get_queryset(request).select_related("edition__dictionary").defer("edition__content")

    @admin.display(description=gettext_lazy("puzzle"))
    def puzzle(self, saved: SavedPuzzle) -> str:
        return ", ".join(f"{name}: {text}" for name, text in saved.params.items())
