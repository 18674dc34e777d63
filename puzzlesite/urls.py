from django.contrib import admin
from django.urls import include, path
from django.utils.translation import gettext_lazy
from django.views.decorators.csrf import csrf_exempt

from puzzlesite import discovery
from puzzlesite.dictionaries import credits
from puzzlesite.dictionaries import views as dictionaries
from puzzlesite.operations.health import healthz
from puzzlesite.play import api as play_api
from puzzlesite.play.rooms import api as rooms_api
from puzzlesite.puzzles.api import api
from puzzlesite.web import errors
from puzzlesite.web.rate_limits import limited
from puzzlesite.worksheets import views as worksheets

admin.site.site_header = admin.site.site_title = gettext_lazy("Tilewright admin")
api.add_router("", play_api.router)
api.add_router("", rooms_api.router)

urlpatterns = [
    path("healthz", healthz),
    path("robots.txt", discovery.robots),
    path("sitemap.xml", discovery.sitemap),
    path("manifest.webmanifest", discovery.manifest),
    path("", include("puzzlesite.puzzles.urls")),
    path("", include("puzzlesite.play.urls")),
    path("starter/", worksheets.starter, name="starter"),
    path("worksheet/", worksheets.worksheet, name="worksheet"),
    path("spelling/", worksheets.spelling, name="spelling"),
    path("api/v1/", api.urls),
    path("dictionaries/", dictionaries.index, name="dictionaries"),
    path("dictionaries/<str:slug>/<str:digest>/define/", dictionaries.define, name="define"),
    path("dictionaries/<str:slug>/words.txt", credits.bare_words),
    path("dictionaries/<str:slug>/words.zip", credits.download, name="download"),
    path("dictionaries/<str:slug>/licence.txt", credits.dictionary_licence, name="dictionary-licence"),
    path("language/", dictionaries.switch_language),
    path("credits/", credits.credits_page, name="credits"),
    path("credits/<str:name>.txt", credits.licence_text, name="licence-text"),
    # The login view checks its own token, and here it does so after the attempt has been counted.
    path("admin/login/", csrf_exempt(limited("logins", only="POST")(admin.site.login))),
    path("admin/", admin.site.urls),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
