from django.apps import AppConfig
from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils import translation

from solvers import messages


class PuzzlesConfig(AppConfig):
    name = "puzzlesite.puzzles"

    def ready(self) -> None:
        messages.bind(translation, intcomma)
