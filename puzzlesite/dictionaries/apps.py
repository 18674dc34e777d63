from django.apps import AppConfig
from django.utils.translation import gettext_lazy


class DictionariesConfig(AppConfig):
    name = "puzzlesite.dictionaries"
    verbose_name = gettext_lazy("Dictionaries")
