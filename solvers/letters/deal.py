"""Dealing nine letters from the vowel pile and the consonant pile."""

import re
from collections import Counter
from random import Random

from solvers.alphabet import can_be_vowel
from solvers.budget import Budget
from solvers.fields import Flag, InputError, Params, Text
from solvers.kind.dealer import LEVEL, TRIES, Dealt, cannot_deal, disguised, is_clean, nearest, some_words
from solvers.kind.picker import Picker
from solvers.letters.scoring import FULL_RACK, SCORING, scoring_of
from solvers.lexicon import Lexicon
from solvers.lexicon.rack import read_rack, words_in
from solvers.messages import gettext, later

TILES, FEWEST_VOWELS, MOST_VOWELS = 9, 3, 5
PILES = {
    "v": "a15 e21 i13 o13 u5",
    "c": "b2 c3 d6 f2 g3 h2 j1 k1 l5 m4 n8 p4 q1 r9 s9 t9 v1 w1 x1 y1 z1",
}
PILE_TILES = 141
# How many tiles the longest common word uses, of nine. A shorter rack leaves as many over.
LONGEST_WORDS = {"easy": range(5, 7), "medium": range(7, 8), "hard": range(8, 9), "expert": range(9, 10)}

PICKS = Text(
    "picks", later("Picks"), later("v for a vowel and c for a consonant, such as cvc. Nine at random if empty.")
)
DRAWN = Text(
    "letters", later("Drawn already"), later("Tiles that the picks are added to. Nine or more start a new round.")
)
HIDDEN = Flag("nine", later("Hide a nine-letter word"), later("When all nine are dealt at once."))

Piles = dict[str, Counter[str]]


def _may_follow(picks: str) -> str:
    most = {"v": MOST_VOWELS, "c": TILES - FEWEST_VOWELS}
    return "".join(pick for pick in most if picks.count(pick) < most[pick] and len(picks) < TILES)


PICKER = Picker(
    prompt=later("Pick nine letters, with three to five vowels."),
    labels={"v": later("Vowel"), "c": later("Consonant")},
    words={"vowel": "v", "consonant": "c"},
    likely="vvccc",
    pieces=TILES,
    allowed=_may_follow,
    options=lambda drawn, picks: {**drawn, PICKS.name: picks},
)


def deal(params: Params, rng: Random, lexicon: Lexicon, budget: Budget) -> dict[str, str]:
    """A level only chooses among honest draws. It has no say over a few picks, or a word that is hidden."""
    piles, level = _piles(lexicon), LEVEL.value(params)
    if not level or HIDDEN.value(params) or 0 < len("".join(PICKS.words(params))) < TILES:
        return _draw(params, piles, rng, lexicon)

    def with_longest(dealt: Dealt) -> tuple[Dealt, int]:
        budget.give_way()
        common = lexicon.common_among(words_in(dealt["letters"], lexicon, 3))
        longest = int(lexicon.index.lengths[common].max(initial=0))
        return dealt, longest and longest + TILES - len(dealt["letters"])

    draws = (_draw(params, piles, rng, lexicon) for _ in range(TRIES))
    return nearest(map(with_longest, draws), LONGEST_WORDS[level]) or {}


def _draw(params: Params, piles: Piles, rng: Random, lexicon: Lexicon) -> Dealt:
    picks = "".join(PICKS.words(params)).lower()
    if not re.fullmatch("[vc]{0,9}", picks):
        raise PICKS.error(gettext("Give up to nine picks, each v for a vowel or c for a consonant."))
    if (scoring := scoring_of(SCORING.value(params), lexicon.alphabet)).values and not picks:
        return {"letters": _full_rack(piles, rng, lexicon), "scoring": scoring.name}
    if HIDDEN.value(params) and not picks:
        return {"letters": _with_hidden_word(piles, rng, lexicon)}
    drawn = read_rack(DRAWN.text(params), lexicon.alphabet, DRAWN) if picks else ""
    if len(drawn) >= TILES:
        drawn = ""
    if not picks:
        vowels = rng.randint(FEWEST_VOWELS, MOST_VOWELS)
        picks = "".join(rng.sample("v" * vowels + "c" * (TILES - vowels), TILES))
    _check_picks("".join("v" if tile in piles["v"] else "c" for tile in drawn) + picks)
    left = {name: list((pile - Counter(drawn)).elements()) for name, pile in piles.items()}
    for _ in range(TRIES):
        taken = {name: rng.sample(tiles, picks.count(name)) for name, tiles in left.items()}
        rack = drawn + "".join(taken[pick].pop() for pick in picks)
        if is_clean(rack, lexicon) or not is_clean(drawn, lexicon):
            return {"letters": rack}
    raise _always_rude()


def _full_rack(piles: Piles, rng: Random, lexicon: Lexicon) -> str:
    """Seven tiles, of which three are vowels."""
    vowels, consonants = (list(piles[name].elements()) for name in "vc")
    for _ in range(TRIES):
        tiles = rng.sample(vowels, FEWEST_VOWELS) + rng.sample(consonants, FULL_RACK - FEWEST_VOWELS)
        if is_clean(rack := "".join(rng.sample(tiles, FULL_RACK)), lexicon):
            return rack
    raise _always_rude()


def _always_rude() -> InputError:
    return cannot_deal(gettext("This dictionary's letters keep spelling words that are never dealt."))


def _check_picks(picks: str) -> None:
    if len(picks) > TILES:
        raise PICKS.error(gettext("That makes {count} tiles, and a round has {tiles}.", count=len(picks), tiles=TILES))
    if picks.count("v") > MOST_VOWELS:
        raise PICKS.error(gettext("A round has at most {most} vowels. Pick a consonant.", most=MOST_VOWELS))
    if picks.count("c") > TILES - FEWEST_VOWELS:
        raise PICKS.error(gettext("A round has at least {fewest} vowels. Pick a vowel.", fewest=FEWEST_VOWELS))


def _piles(lexicon: Lexicon) -> Piles:
    """The show's piles for English. For another language, piles in the proportions of its word list."""
    if lexicon.alphabet.language == "en":
        return {name: Counter({each[0]: int(each[1:]) for each in pile.split()}) for name, pile in PILES.items()}
    total = sum(lexicon.letter_counts.values())
    tiles = Counter({letter: round(PILE_TILES * count / total) for letter, count in lexicon.letter_counts.items()})
    vowels = Counter({letter: count for letter, count in tiles.items() if can_be_vowel(letter)})
    if min(vowels.total(), (tiles - vowels).total()) < 2 * TILES:
        raise cannot_deal(gettext("This dictionary has too few vowels or consonants to make the two piles."))
    return {"v": vowels, "c": tiles - vowels}


def _with_hidden_word(piles: Piles, rng: Random, lexicon: Lexicon) -> str:
    for word in some_words(lexicon.of_length(TILES, up_to=lexicon.last_common_rank), lexicon, rng):
        vowels = sum(letter in piles["v"] for letter in word)
        can_be_drawn = FEWEST_VOWELS <= vowels <= MOST_VOWELS and Counter(word) <= piles["v"] + piles["c"]
        if can_be_drawn and is_clean(word, lexicon):
            return disguised("".join(rng.sample(word, TILES)), 5, lexicon, rng)
    raise cannot_deal(gettext("This dictionary has no common nine-letter word that the piles can make."))
