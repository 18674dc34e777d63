from typing import Any

from django.contrib.auth.management.commands import createsuperuser

from puzzlesite.operations.database import prepare_database


class Command(createsuperuser.Command):
    """Django's own, made to work before the site's first start."""

    def execute(self, *args: Any, **options: Any) -> Any:
        prepare_database()
        return super().execute(*args, **options)
