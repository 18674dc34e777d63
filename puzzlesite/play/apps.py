from django.apps import AppConfig
from django.utils.translation import gettext_lazy


class PlayConfig(AppConfig):
    name = "puzzlesite.play"
    verbose_name = gettext_lazy("Games")
