from django.apps import AppConfig
from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils import translation

from solvers import messages


class PuzzlesConfig(AppConfig):
    name = "puzzlesite.puzzles"
    verbose_name = translation.gettext_lazy("Puzzles")

    def ready(self) -> None:
        messages.bind(translation, intcomma)
