"""How well the computer plays. Like a person, it misses what is rare, long or roundabout."""

from dataclasses import dataclass
from math import inf
from random import Random

from solvers.lexicon import EVERYDAY, Lexicon
from solvers.messages import gettext_lazy


@dataclass(frozen=True)
class Skill:
    name: str
    vocabulary: float  # It knows half of the words of this rank, and most that are commoner.
    eye: float  # Its chance of seeing a word falls by this with each letter past the second.
    sums: float  # Its chance of following each step of a calculation, a chain or a disguise.
    pace: tuple[float, float]  # How much of the clock it takes, at least and at most.

    def knows(self, word: str, lexicon: Lexicon, rng: Random) -> bool:
        found = lexicon.find(word)
        rank = found.rank if found and lexicon.last_common_rank == EVERYDAY else 0  # An unranked list is all easy.
        return rng.random() < 1 / (1 + (rank / self.vocabulary) ** 2)

    def finds(self, phrase: str, lexicon: Lexicon, rng: Random) -> bool:
        words = phrase.split()
        sees = rng.random() < self.eye ** (len("".join(words)) - 2)
        return sees and all(self.knows(word, lexicon, rng) for word in words)

    def follows(self, steps: int, rng: Random) -> bool:
        """Whether it sees through a calculation or a chain of so many steps."""
        return rng.random() < self.sums**steps


# Fitted so that, over the show's rounds, they take 45, 65, 85 and 100% of the points on offer.
SKILLS = {
    "easy": Skill(gettext_lazy("Beginner"), vocabulary=15_000, eye=0.25, sums=0.43, pace=(0.6, 0.95)),
    "medium": Skill(gettext_lazy("Club player"), vocabulary=30_000, eye=0.58, sums=0.6, pace=(0.45, 0.9)),
    "hard": Skill(gettext_lazy("Champion"), vocabulary=100_000, eye=0.91, sums=0.88, pace=(0.3, 0.8)),
    "expert": Skill(gettext_lazy("Grandmaster"), vocabulary=inf, eye=1, sums=1, pace=(0.2, 0.5)),
}
