"""Finding a room, and changing it so that no move is lost."""

import re
import secrets
import time
from collections.abc import Callable
from copy import copy
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property
from random import Random

from django.db import IntegrityError, connection, transaction
from django.db.models import QuerySet
from django.utils import timezone
from pydantic import TypeAdapter

from puzzlesite.dictionaries.indexes import compiled
from puzzlesite.dictionaries.models import Edition
from puzzlesite.play.models import Room
from puzzlesite.play.players import TOKEN, hashed
from puzzlesite.web.admission import budget
from puzzlesite.web.limits import TooMany
from puzzlesite.web.rates import seconds_to_wait
from solvers.catalog import KINDS
from solvers.fields import InputError
from solvers.lexicon import NO_WORDS
from solvers.messages import gettext
from solvers.play.contest import Setting
from solvers.play.match import Match

CODE_CHARACTERS, CODE_LENGTH = "23456789BCDFGHJKMNPQRSTVWXZ", 6  # With no vowel, a code is never a word.
CODE = re.compile(f"[{CODE_CHARACTERS}]{{{CODE_LENGTH}}}")
LIFETIME = timedelta(days=1)  # From the last move.
REMEMBERED = timedelta(days=7)  # For so long after that, its code is said to have expired.

# Every phone asks this every second, and the ORM takes longer to write it than the database takes to answer.
GLANCE = "SELECT version, due FROM play_room WHERE code = %s AND scene = %s AND expires > %s"

_STATE = TypeAdapter(Match)


class NoSuchRoom(InputError):
    pass


class Expired(NoSuchRoom):
    pass


@dataclass(frozen=True)
class Visit:
    """A room as it stands, and the token of whoever has come to it."""

    room: Room
    match: Match
    token: str

    @cached_property
    def setting(self) -> Setting:
        return setting_for(self.room.edition)

    @cached_property
    def key(self) -> str:
        return hashed(self.token) if TOKEN.fullmatch(self.token) else ""

    @property
    def is_host(self) -> bool:
        return secrets.compare_digest(self.key, self.room.host_hash)

    @property
    def seat(self) -> int | None:
        seat: int | None = self.room.seats.get(self.key)
        return seat if seat in self.match.players else None

    @property
    def has_left(self) -> bool:
        return self.key in self.room.seats and self.seat is None


def visit_to(room: Room, token: str) -> Visit:
    return Visit(room, _STATE.validate_json(room.state), token)


def setting_for(edition: Edition | None) -> Setting:
    lexicon = compiled(edition).lexicon if edition else NO_WORDS
    return Setting(KINDS, lexicon, Random(), budget(), time.time())


def read_code(typed: str) -> str:
    """As people type one, or paste its link."""
    return re.sub(r"[\W_]", "", typed[:200].rpartition("/r/")[2].partition("/")[0]).upper()


def create(match: Match, edition: Edition | None, token: str) -> Room:
    """The host has the seat of whoever has joined so far."""
    Room.objects.filter(expires__lt=timezone.now() - REMEMBERED).delete()
    key = hashed(token)
    room = Room(edition=edition, host_hash=key, seats={key: match.arrivals} if match.arrivals else {})
    _describe(room, match, is_new_scene=True)
    while True:
        room.code = "".join(secrets.choice(CODE_CHARACTERS) for _ in range(CODE_LENGTH))
        try:
            with transaction.atomic():
                room.save(force_insert=True)
        except IntegrityError:
            if not Room.objects.filter(code=room.code).exists():
                raise
        else:
            return room


def is_unchanged(code: str, scene: str, version: str) -> bool:
    """Whether a page is still right. With no version, it asks only whether its scene goes on."""
    if not (CODE.fullmatch(code) and scene.isalnum()):
        return False
    with connection.cursor() as cursor:
        cursor.execute(GLANCE, [code, scene, connection.ops.adapt_datetimefield_value(timezone.now())])
        if (row := cursor.fetchone()) is None:
            return False
    return version in ("", str(row[0])) and (row[1] is None or time.time() < row[1])


def find(code: str, token: str, address: str) -> Visit:
    """The room, brought up to the present. Too many wrong codes bar an address from any room that it is not in."""
    room = _rooms().filter(code=code).first() if CODE.fullmatch(code) else None
    visit = visit_to(room, token) if room else None
    is_known = visit is not None and (visit.is_host or visit.seat is not None)
    if not is_known and (wait := seconds_to_wait("guesses", address, counts=visit is None)):
        raise TooMany("guesses", wait)
    if visit is None:
        raise NoSuchRoom("code", gettext("No room has that code. Check it against the host's screen."))
    if visit.room.expires <= timezone.now():
        raise Expired("code", gettext("That room has expired. A room lasts for a day after its last move."))
    if visit.match.due is None or time.time() < visit.match.due:
        return visit
    return change(visit, lambda now: now.match.at(now.setting))


def change(visit: Visit, move: Callable[[Visit], Match]) -> Visit:
    """A move is first tried with no lock, as it may deal. If another got in first, it is made again under one."""
    if changed := _saved(visit, move(visit)):
        return changed
    with transaction.atomic():
        if (room := _rooms().select_for_update(of=["self"]).filter(pk=visit.room.pk).first()) is None:
            raise NoSuchRoom("code", gettext("That room has gone."))
        visit = visit_to(room, visit.token)
        return _saved(visit, move(visit)) or visit


def _rooms() -> QuerySet[Room]:
    return Room.objects.select_related("edition__dictionary").defer("edition__content")


def _saved(visit: Visit, match: Match) -> Visit | None:
    """None if the room is no longer at the version that was read."""
    room, before = copy(visit.room), visit.match
    if match == before:
        return visit
    if match.arrivals > before.arrivals:
        room.seats = room.seats | {visit.key: match.arrivals}
    _describe(room, match, is_new_scene=(match.round, match.phase) != (before.round, before.phase))
    room.version += 1
    columns = {name: getattr(room, name) for name in ("seats", "state", "version", "scene", "due", "expires")}
    is_saved = Room.objects.filter(pk=room.pk, version=room.version - 1).update(**columns)
    return Visit(room, match, visit.token) if is_saved else None


def _describe(room: Room, match: Match, is_new_scene: bool) -> None:
    room.state, room.due, room.expires = _STATE.dump_json(match).decode(), match.due, timezone.now() + LIFETIME
    if is_new_scene:
        room.scene = secrets.token_hex(8)
