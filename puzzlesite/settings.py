"""One settings file, driven by the environment. docs/deploy.md lists every variable."""

import os
from pathlib import Path

import django_stubs_ext
from platformdirs import user_data_path

import solvers
from puzzlesite import environment

django_stubs_ext.monkeypatch()  # Lets Django's classes take type arguments.

PACKAGE = Path(__file__).resolve().parent
IN_CHECKOUT = not (PACKAGE / "templates").is_dir()  # A wheel carries templates and static files inside the package.
ASSETS = PACKAGE.parent if IN_CHECKOUT else PACKAGE

_default_data = ASSETS / "data" if IN_CHECKOUT else user_data_path("tilewright", appauthor=False)
DATA_DIR = environment.make_data_folder(
    Path(os.environ.get("TILEWRIGHT_DATA_DIR") or _default_data).expanduser().resolve()
)

# Numba's own cache misses a change to a helper in another file, so what is compiled is filed under the whole source.
CACHE_DIR = DATA_DIR / "cache" / environment.fingerprint(Path(solvers.__file__).parent.rglob("*.py"))
KERNEL_DIR = CACHE_DIR / "kernels"
os.environ["NUMBA_CACHE_DIR"] = str(KERNEL_DIR)

SEARCH_SECONDS = environment.number("TILEWRIGHT_SEARCH_SECONDS", 1.0)

DEBUG = os.environ.get("TILEWRIGHT_DEBUG") == "1"
SECRET_KEY = os.environ.get("TILEWRIGHT_SECRET_KEY") or environment.stored_secret(DATA_DIR / "secret-key")
ALLOWED_HOSTS = ["*"]

INSTALLED_APPS = [
    "puzzlesite.operations",
    "puzzlesite.dictionaries",
    "puzzlesite.puzzles",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "ninja",  # Installed, it serves its docs page from our static files instead of a CDN.
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]
ROOT_URLCONF = "puzzlesite.urls"
WSGI_APPLICATION = "puzzlesite.wsgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": [
                "django.contrib.humanize.templatetags.humanize",
                "django.templatetags.static",
                "puzzlesite.puzzles.templatetags.puzzles",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]

DATABASES = {
    "default": {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": DATA_DIR / "tilewright.sqlite3",
        "CONN_MAX_AGE": None,
        # Without IMMEDIATE, a transaction that reads and then writes fails at once if another has written meanwhile.
        "OPTIONS": {"transaction_mode": "IMMEDIATE", "timeout": 30, "init_command": "PRAGMA journal_mode=WAL"},
    }
}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

FILE_UPLOAD_TEMP_DIR = DATA_DIR
STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STATIC_ROOT.mkdir(exist_ok=True)
STATICFILES_DIRS = [ASSETS / "static"]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.InMemoryStorage"},
    "staticfiles": {"BACKEND": "whitenoise.storage.CompressedManifestStaticFilesStorage"},
}

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "script-src": ["'self'"],
        "style-src": ["'self'"],
        "img-src": ["'self'", "data:"],
        "object-src": ["'none'"],
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
    }
}
CSRF_FAILURE_VIEW = "puzzlesite.refusals.stale_form"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]

LANGUAGE_CODE = "en-gb"
USE_I18N = False
TIME_ZONE = os.environ.get("TILEWRIGHT_TIME_ZONE") or "UTC"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"line": {"format": "{asctime} {levelname} {name} {message}", "style": "{"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "line"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {"django": {"handlers": [], "level": "WARNING"}, "puzzlesite": {"level": "INFO"}},
}
