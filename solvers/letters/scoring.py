"""What a word scores: a point a letter, or its tiles' values."""

from dataclasses import dataclass, field

from solvers.alphabet import ALPHABETS, Alphabet
from solvers.fields import Choice
from solvers.messages import gettext, gettext_lazy, listed

FULL_RACK = 7
SCORING = Choice(
    "scoring",
    gettext_lazy("Scoring"),
    gettext_lazy("With tile values, the most points come first."),
    choices={
        "countdown": gettext_lazy("Countdown"),
        "scrabble": gettext_lazy("Scrabble"),
        "friends": gettext_lazy("Words With Friends"),
    },
)

BONUSES = {"scrabble": 50, "friends": 35}
VALUES = {
    "scrabble": {
        "en": {1: "aeilnorstu", 2: "dg", 3: "bcmp", 4: "fhvwy", 5: "k", 8: "jx", 10: "qz"},
        "fr": {1: "aeilnorstu", 2: "dgm", 3: "bcp", 4: "fhv", 8: "jq", 10: "kwxyz"},
        "es": {1: "aeilnorstu", 2: "dg", 3: "bcmp", 4: "fhvy", 5: "q", 8: "jñx", 10: "z"},  # It has no K or W.
        "nl": {1: "aeino", 2: "drst", 3: "bgklmp", 4: "fhjuvz", 5: "cw", 8: "xy", 10: "q"},
        "de": {1: "adeinrstu", 2: "ghlo", 3: "bmwz", 4: "cfkp", 6: "äjüv", 8: "öx", 10: "qy"},
    },
    "friends": {"en": {1: "aeiorst", 2: "dlnu", 3: "ghy", 4: "bcfmpw", 5: "kv", 8: "x", 10: "jqz"}},
}


@dataclass(frozen=True)
class Scoring:
    name: str = SCORING.usual
    values: dict[str, int] = field(default_factory=dict, compare=False)  # Countdown's tiles have none.
    bonus: int = 0  # For playing a full rack.


def scoring_of(name: str, alphabet: Alphabet) -> Scoring:
    if name not in VALUES:
        return Scoring()
    if alphabet.language not in VALUES[name]:
        message = gettext(
            "{game} tile values are known here only for {languages}. Choose another dictionary or scoring."
        )
        known = listed([ALPHABETS[language].name for language in VALUES[name]])
        raise SCORING.error(message.format(game=SCORING.choices[name], languages=known))
    values = {letter: value for value, letters in VALUES[name][alphabet.language].items() for letter in letters}
    return Scoring(name, values, BONUSES[name])
