"""Times and dates, as the pages write them."""

from datetime import date

from django.utils.formats import date_format
from django.utils.translation import pgettext

from solvers.messages import gettext


def clock(seconds: int) -> str:
    """A duration, as in 2:14 or 1:02:14."""
    minutes, seconds = divmod(seconds, 60)
    return f"{minutes}:{seconds:02}" if minutes < 60 else f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"


def full_date(day: date) -> str:
    # Translators: a date, as in 3 February 2026. The letters are those of Django's date filter.
    return date_format(day, pgettext("the first of a month", "j F Y") if day.day == 1 else gettext("j F Y"))


def weekday_date(day: date) -> str:
    # Translators: a date, as in Tuesday 3 February.
    return date_format(day, pgettext("the first of a month", "l j F") if day.day == 1 else gettext("l j F"))
