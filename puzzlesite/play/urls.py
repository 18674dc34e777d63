from django.urls import path

from puzzlesite.play import choosing, daily, games
from solvers.catalog import KINDS

urlpatterns = [
    path("p/<str:code>/", games.play, name="play"),
    path("p/<str:code>/rematch/", choosing.rematch, name="rematch"),
    path("play/", choosing.choose_game),
    path("daily/", daily.day, name="daily"),
    path("daily/<str:date>/", daily.day, name="daily"),
    *(path(f"{kind.slug}/play/", choosing.new_game, {"kind": kind}) for kind in KINDS.values() if kind.deals_games),
]
