"""How a kind answers the question: could this text be one of yours?"""

from dataclasses import dataclass
from enum import IntEnum

from solvers.alphabet import is_letter


class Likelihood(IntEnum):
    POSSIBLE = 1  # It can be read so, though it was probably meant otherwise.
    LIKELY = 2
    PROBABLE = 3  # Other kinds can read it, but this is how mine is written.
    CERTAIN = 4  # It is in a notation that no other kind has.


@dataclass(frozen=True)
class Claim:
    """A text as one kind's parameters. They may still be unfinished or wrong, which is for `parse` to say."""

    params: dict[str, str]
    likelihood: Likelihood


def count_letters(text: str) -> int:
    return sum(map(is_letter, text))
