"""A player has no account: only a name, and a random token that is stored hashed."""

import hashlib
import re
import secrets
import unicodedata

from django.utils.translation import get_language

from puzzlesite.dictionaries.models import Edition
from puzzlesite.play.models import LONGEST_NAME
from puzzlesite.web.languages import ENGLISH
from solvers.fields import Text, check_length
from solvers.languages import is_offensive
from solvers.messages import gettext, gettext_lazy

TOKEN = re.compile(r"[\w-]{16,64}", re.ASCII)

FILLERS = re.compile("[\u115f\u1160\u2800\u3164\uffa0]")  # They count as letters or symbols, and look like spaces.

NAME = Text("name", gettext_lazy("Your name"))


def new_token() -> str:
    return secrets.token_urlsafe(16)


def token_or_new(sent: str) -> str:
    return sent if TOKEN.fullmatch(sent) else new_token()


def read_name(typed: str, edition: Edition | None) -> str:
    """A player's name, tidied. It must be fit to show in the page's language and in the game's."""
    name = " ".join(FILLERS.sub(" ", NAME.text({NAME.name: typed})).split())
    check_length(NAME.name, name, LONGEST_NAME)
    if not name.isprintable():
        raise NAME.error(gettext("That name has a character that cannot be shown. Remove it."))
    if not any(unicodedata.category(character)[0] in "LNS" for character in name):
        raise NAME.error(gettext("Type a name."), unfinished=True)
    if is_offensive(name, get_language() or "", edition.language if edition else ENGLISH):
        raise NAME.error(gettext("That name cannot be shown to others. Choose another."))
    return name


def hashed(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
