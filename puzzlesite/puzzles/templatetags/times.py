"""Filters for times and dates. Every template has them."""

from django import template

from puzzlesite.web.times import clock, full_date, weekday_date

register = template.Library()

register.filter(clock)
register.filter(full_date)
register.filter(weekday_date)
