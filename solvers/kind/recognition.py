"""How a kind says that a text could be one of its puzzles, and how likely that is."""

from dataclasses import dataclass
from enum import IntEnum

from solvers.alphabet import is_letter


class Likelihood(IntEnum):
    POSSIBLE = 1  # It can be read so, though it was probably meant otherwise.
    LIKELY = 2
    PROBABLE = 3  # Other kinds can read it, but this is how this kind is written.
    CERTAIN = 4  # It is in a notation that no other kind has.


@dataclass(frozen=True)
class Claim:
    """A text as one kind's parameters. They may still be unfinished or wrong, which is for `parse` to say."""

    params: dict[str, str]
    likelihood: Likelihood


def count_letters(text: str) -> int:
    return sum(map(is_letter, text))
