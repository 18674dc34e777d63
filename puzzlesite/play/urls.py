from django.urls import path

from puzzlesite.play import daily, games
from solvers.catalog import KINDS

urlpatterns = [
    path("p/<str:code>/", games.play, name="play"),
    path("play/", games.choose_game),
    path("daily/", daily.day, name="daily"),
    path("daily/<str:date>/", daily.day, name="daily"),
    *(path(f"{kind.slug}/play/", games.new_game, {"kind": kind}) for kind in KINDS.values() if kind.deals_games),
]
