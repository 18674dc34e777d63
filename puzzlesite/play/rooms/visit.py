"""One request's view of a room: its match, who is asking, and what their move is played with."""

import secrets
from dataclasses import dataclass, field, replace
from functools import cached_property
from random import Random

from puzzlesite.dictionaries.indexes.finding import index_of
from puzzlesite.dictionaries.models import Edition
from puzzlesite.dictionaries.preferred import stand_in_for
from puzzlesite.play.models import Room
from puzzlesite.play.players import TOKEN, hashed
from puzzlesite.web.admission import budget
from solvers.catalog import KINDS
from solvers.lexicon import NO_WORDS
from solvers.play.match import Match
from solvers.play.match_round import Ruling, Setting


@dataclass(frozen=True)
class Visit:
    """A room as it stands, and the token of whoever has come to it."""

    room: Room
    match: Match
    token: str
    now: float  # When they came, however long their move then waits.
    rulings: dict[str, Ruling] = field(default_factory=dict)  # On their answers, kept in case the move is retried.

    @cached_property
    def setting(self) -> Setting:
        return replace(setting_for(self.room.edition, self.now), rulings=self.rulings)

    @cached_property
    def next_edition(self) -> Edition | None:
        """The edition for any further round: the room's own, or a stand-in if that has been made private."""
        edition = self.room.edition
        return stand_in_for(edition) if edition and self.room.has_lost_its_dictionary else edition

    @property
    def next_setting(self) -> Setting:
        return setting_for(self.next_edition, self.now)

    def brought_up_to(self, latest: "Visit") -> "Visit":
        """The same visit, to the room as it now stands. It keeps its rulings if the scene is the same."""
        rulings = self.rulings if latest.room.scene == self.room.scene else {}
        return replace(self, room=latest.room, match=latest.match, rulings=rulings)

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


def setting_for(edition: Edition | None, now: float = 0) -> Setting:
    if edition is None:
        return Setting(KINDS, NO_WORDS, Random(), budget(), now)
    return Setting(KINDS, index_of(edition).lexicon, Random(), budget(), now, is_private=not edition.dictionary.public)
