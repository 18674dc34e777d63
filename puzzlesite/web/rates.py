"""Counting each client's requests a minute: in Redis if there is one and it answers, and otherwise in this worker."""

import logging
import math
import time
from ipaddress import ip_network

from django.conf import settings
from django.core.cache import BaseCache, caches

log = logging.getLogger(__name__)

MINUTE, REST = 60, 5
_try_shared_at = 0.0


def subscriber(address: str) -> str:
    """Whose address this is. In IPv6, one subscriber has a whole /64."""
    return str(ip_network((address, 64), strict=False)) if ":" in address else address


def seconds_to_wait(activity: str, address: str, counts: bool = True) -> int:
    """Count a request, and say how long its client must wait: zero if it may go ahead.

    With `counts` off, this only asks.
    """
    global _try_shared_at
    if not (limit := settings.RATE_LIMITS[activity]):
        return 0
    key = f"{activity}:{subscriber(address)}"
    if "shared" in settings.CACHES and time.monotonic() >= _try_shared_at:
        try:
            return _count(caches["shared"], key, limit, counts)
        except Exception as error:  # Whatever is wrong with Redis, the site keeps solving.
            _try_shared_at = time.monotonic() + REST
            log.warning("Redis cannot be used (%s), so this worker counts for itself.", type(error).__name__)
    return _count(caches["default"], key, limit, counts)


def _count(cache: BaseCache, key: str, limit: float, counts: bool) -> int:
    """Count a request in one cache. A client's minute begins with its first request."""
    now = time.time()
    if counts:
        began = cache.get_or_set(key, now, MINUTE) or now
        cache.add(counter := f"{key}:{began}", 0, 2 * MINUTE)
        if (count := cache.incr(counter)) == int(limit) + 1:
            log.warning("Rate limit reached: %s", key)
    else:
        began = cache.get(key, now)
        count = cache.get(f"{key}:{began}", 0) + 1
    return 0 if count <= limit else max(1, math.ceil(began + MINUTE - now))
