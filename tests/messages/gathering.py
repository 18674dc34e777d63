import shutil
import sys

from tests.sites import ROOT, Site


def start_catalogue(folder, language):
    """In a copy of the source, as a translator would. So it lacks whatever the command cannot find."""
    for name in "solvers", "puzzlesite", "templates":
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__", "locale", "fonts"))
    for name in "manage.py", "pyproject.toml":
        shutil.copy(ROOT / name, folder)
    (folder / "static").symlink_to(ROOT / "static")
    Site(folder / "data", (sys.executable, str(folder / "manage.py"))).run("update_translations", language)
    return folder / "puzzlesite" / "locale" / language / "LC_MESSAGES" / "django.po"
