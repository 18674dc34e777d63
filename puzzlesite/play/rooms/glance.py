"""The one cheap query that tells a poll whether its room has changed."""

import time
from typing import NamedTuple

from django.db import connection
from django.utils import timezone

from puzzlesite.play.rooms.codes import CODE
from solvers.play.match import GRACE, LAST_CALL

HEAD_START = 0.5  # Seconds in which a move that came in time can be saved before a poll ends its round.

# Every phone asks this every second, and the ORM takes longer to write it than the database takes to answer.
GLANCE = """
    SELECT r.code, r.scene, r.version, r.due, d.public FROM play_room r
    LEFT JOIN dictionaries_edition e ON e.id = r.edition_id
    LEFT JOIN dictionaries_dictionary d ON d.id = e.dictionary_id
    WHERE r.code = %s AND r.expires > %s
"""


class Glance(NamedTuple):
    """Enough of a room to tell whether it has changed."""

    code: str
    scene: str
    version: int
    due: float | None
    is_public: bool | None  # Whether its dictionary is, which an admin can change between moves.

    @property
    def is_nearly_due(self) -> bool:
        return self.due is not None and self.due - time.time() <= LAST_CALL + GRACE

    @property
    def is_overdue(self) -> bool:
        return self.due is not None and time.time() >= self.due + HEAD_START


def glance_at(code: str) -> Glance | None:
    if not CODE.fullmatch(code):
        return None
    with connection.cursor() as cursor:
        cursor.execute(GLANCE, [code, connection.ops.adapt_datetimefield_value(timezone.now())])
        return Glance(*row) if (row := cursor.fetchone()) else None
