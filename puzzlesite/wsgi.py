import os

from django.core.wsgi import get_wsgi_application

from puzzlesite import environment

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "puzzlesite.settings")
environment.keep_private()
application = get_wsgi_application()

from puzzlesite.operations.kernels import warm_kernels  # noqa: E402 (it needs Django to be set up)

warm_kernels()
