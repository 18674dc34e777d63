"""What a word scores: a point a letter, or its tiles' values."""

from dataclasses import dataclass, field

from solvers.alphabet import ALPHABETS, Alphabet
from solvers.fields import Choice
from solvers.messages import gettext, gettext_lazy, listed
from solvers.tiles import TILE_SETS

SCORING = Choice(
    "scoring",
    gettext_lazy("Scoring"),
    gettext_lazy("With tile values, the most points come first."),
    choices={slug: tiles.name for slug, tiles in TILE_SETS.items()},
)


@dataclass(frozen=True)
class Scoring:
    name: str = SCORING.usual
    values: dict[str, int] = field(default_factory=dict, compare=False)  # Countdown's tiles have none.
    bonus: int = 0  # For playing a full rack.


def scoring_of(name: str, alphabet: Alphabet) -> Scoring:
    """A game's scoring in one language. It is an input error if the game has no tile values for that language."""
    tiles = TILE_SETS[name]
    if not tiles.values:
        return Scoring()
    if alphabet.language not in tiles.values:
        message = gettext(
            "{game} tile values are known here only for {languages}. Choose another dictionary or scoring."
        )
        known = listed([ALPHABETS[language].name for language in tiles.values])
        raise SCORING.error(message.format(game=tiles.name, languages=known))
    return Scoring(name, tiles.values_in(alphabet.language), tiles.bonus)
