"""How a player has a say in a deal."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from random import Random

from solvers.fields import Params, Text
from solvers.messages import gettext, gettext_lazy, one_of

PICK = Text("answer", gettext_lazy("Your pick"))


@dataclass(frozen=True, kw_only=True)
class Picker:
    """The picks that a kind offers, such as a vowel or a consonant. Each is one character of a string."""

    prompt: str
    labels: Mapping[str, str]
    words: Mapping[str, str] = field(default_factory=dict)  # Other ways to name a pick.
    likely: str  # Random picks are drawn from this, so a popular one is repeated in it.
    pieces: int  # How many there are when all is picked.
    allowed: Callable[[str], str]  # The picks that may follow those made. None, once the deal is whole.
    options: Callable[[Params, str], Params]  # The deal's options that add some picks to what is drawn.

    def read(self, typed: str, earlier: str) -> str:
        """The picks that were typed. Each must be allowed after those before it."""
        words = map(str.lower, PICK.words({PICK.name: typed}))
        picks = "".join(self.words.get(word, word) for word in words)
        for place, pick in enumerate(picks or " "):
            if not (allowed := self.allowed(earlier + picks[:place])):
                raise PICK.error(gettext("That is more picks than the round has."))
            if pick not in allowed:
                raise PICK.error(gettext("The next pick must be {choices}.", choices=one_of(allowed)))
        return picks

    def at_random(self, earlier: str, rng: Random) -> str:
        """The remaining picks, made by chance."""
        picks = ""
        while allowed := self.allowed(earlier + picks):
            picks += rng.choice([pick for pick in self.likely if pick in allowed])
        return picks
