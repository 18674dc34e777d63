from django.db import Error
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache

from puzzlesite.dictionaries.models import Dictionary


@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    """Whether this worker can read the site's tables."""
    try:
        Dictionary.objects.exists()
    except Error:
        return HttpResponse("database unavailable\n", "text/plain", status=503, headers={"Retry-After": "5"})
    return HttpResponse("ok\n", "text/plain")
