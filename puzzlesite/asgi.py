"""The site as `serve` runs it."""

from puzzlesite import wsgi
from puzzlesite.operations.gateway import Gateway

application = Gateway(wsgi.application)
