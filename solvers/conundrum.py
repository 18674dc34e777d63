"""The conundrum: one word that uses every letter."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from random import Random

import numpy as np

from solvers.alphabet import Alphabet
from solvers.budget import Budget
from solvers.fields import Choice, Params, Text, counted
from solvers.jit import Ints
from solvers.kind import Kind
from solvers.kind.dealer import Effort, cannot_deal, disguised, scrambled, some_words
from solvers.kind.game import Exercise, Game, Review, Speller, review_words
from solvers.kind.layout import Layout, letter_pieces
from solvers.kind.referee import WORD, Verdict, as_read, missing_letters, unknown, unused_letters
from solvers.lexicon import EVERYDAY, FAMILIAR, Commonness, Lexicon, commonness
from solvers.lexicon.blocklist import BLOCKED, shows_blocked
from solvers.lexicon.rack import parse_rack, read_rack, words_in

__all__ = ["KIND", "find_answers"]

POINTS, DEALT_LENGTH = 10, 9
ANSWERS_A_SLICE = 10_000
STEPS_A_DEAL = 1_000_000  # About half a second.
STEPS_A_PART = 15  # Finding a word is one step. Trying it as part of a disguise is this many.

LETTERS = Text("letters", "Letters", "Nine on the show, but any number will do. Type ? for a blank.")
LEVEL = Choice("level", "Level", choices={"easy": "Easy: an everyday word", "hard": "Hard: a less common word"})


@dataclass(frozen=True)
class Conundrum:
    rack: str


@dataclass(frozen=True)
class Answer:
    word: str
    commonness: Commonness
    other_spellings: tuple[str, ...]


@dataclass(frozen=True)
class ConundrumSolution:
    total: int
    words: tuple[Answer, ...]
    complete: bool = True

    @property
    def summary(self) -> str:
        if self.total == 1:
            return f"The answer is {self.words[0].word}."
        return f"{counted(self.total, 'word')} use every letter." if self.total else "No word uses every letter."


def find_answers(letters: str, words: Lexicon) -> list[str]:
    """Every word that uses all of the letters."""
    rack = read_rack(letters, words.alphabet, LETTERS)
    return words.spellings(words_in(rack, words, len(rack)))


def parse(params: Params, alphabet: Alphabet) -> Conundrum:
    return Conundrum(parse_rack(params, alphabet, LETTERS))


def describe(puzzle: Conundrum) -> dict[str, str]:
    return {"letters": puzzle.rack}


def lay_out(puzzle: Conundrum, alphabet: Alphabet) -> Layout:
    return Layout((letter_pieces(puzzle.rack, alphabet),), "Make one word of all the letters.")


def solve(puzzle: Conundrum, lexicon: Lexicon, budget: Budget) -> ConundrumSolution:
    numbers = words_in(puzzle.rack, lexicon, len(puzzle.rack))
    answers: list[Answer] = []
    for start in range(0, len(numbers), ANSWERS_A_SLICE):
        if answers and budget.spent:
            break
        found = lexicon.words(numbers[start : start + ANSWERS_A_SLICE])
        answers += [Answer(word.spelling, commonness(word.rank), word.other_spellings) for word in found]
    return ConundrumSolution(len(numbers), tuple(answers), complete=len(answers) == len(numbers))


def check(puzzle: Conundrum, answer: str, lexicon: Lexicon, budget: Budget) -> Verdict:
    word, rack, alphabet = as_read(answer, lexicon), puzzle.rack, lexicon.alphabet
    reason = missing_letters(word, rack, alphabet) or unused_letters(word, rack, alphabet) or unknown(word, lexicon)
    return Verdict.refusing(word, reason) if reason else Verdict(True, POINTS, None, word)


def deal(params: Params, rng: Random, lexicon: Lexicon, budget: Budget) -> dict[str, str]:
    """A familiar word, no plural in -S, that is its letters' only answer, shown as two or three other words."""
    tiers = [lexicon.of_length(DEALT_LENGTH, up_to=EVERYDAY), lexicon.of_length(DEALT_LENGTH, after=EVERYDAY)]
    if LEVEL.value(params) == "hard":
        tiers.reverse()
    effort = Effort(STEPS_A_DEAL, budget)
    # A list with no counts has only one tier, which then serves for both levels.
    for answer in chain.from_iterable(some_words(tier, lexicon, rng) for tier in tiers):
        may_be_plural = answer.endswith("s") and not answer.endswith("ss")
        if may_be_plural or answer in BLOCKED:
            continue
        within = words_in(answer, lexicon, 3)
        effort.spend(len(within))
        if np.count_nonzero(lexicon.index.lengths[within] == DEALT_LENGTH) > 1:
            continue
        for rack in _disguises(answer, within, lexicon, rng, effort):
            if not _gives_away(rack, answer) and not shows_blocked(rack):
                return {"letters": rack}
    raise cannot_deal(
        "This dictionary has no familiar nine-letter word that is its letters' only answer "
        "and can be shown as other words."
    )


def _disguises(answer: str, within: Ints, lexicon: Lexicon, rng: Random, effort: Effort) -> Iterator[str]:
    """Familiar words run together that use the answer's letters, two words before three."""
    effort.spend(STEPS_A_PART * len(within))
    found = lexicon.words(within)
    parts = [lexicon.alphabet.fold(w.spelling) for w in found if w.rank <= FAMILIAR and w.spelling not in BLOCKED]
    parts = [part for part in rng.sample(parts, len(parts)) if part not in answer and not _gives_away(part, answer)]
    by_letters = {"".join(sorted(part)): part for part in parts}
    threes = [part for part in parts if len(part) == 3]
    for start in chain(parts, (first + second for first in threes for second in threes)):
        effort.spend(STEPS_A_PART)
        rest = "".join(sorted((Counter(answer) - Counter(start)).elements()))
        if len(start + rest) == len(answer) and rest in by_letters:
            yield start + by_letters[rest]


def _gives_away(text: str, answer: str) -> bool:
    return any(answer[start : start + 4] in text for start in range(len(answer) - 3))


def review(puzzle: Conundrum, lexicon: Lexicon, budget: Budget) -> Review:
    numbers = words_in(puzzle.rack, lexicon, len(puzzle.rack))
    return review_words(POINTS if len(numbers) else 0, numbers, lexicon)


def disguise(puzzle: Conundrum, lexicon: Lexicon, rng: Random) -> Conundrum:
    return Conundrum(disguised(puzzle.rack, len(puzzle.rack), lexicon, rng))


def scramble(words: Sequence[str], lexicon: Lexicon, rng: Random) -> Exercise:
    (word,) = words
    rack = scrambled(word, lambda order: order[:2] == word[:2] or order in lexicon, rng)
    return Exercise(Layout((letter_pieces(rack, lexicon.alphabet),), "Unscramble the word."), (word,))


KIND = Kind(
    slug="conundrum",
    title="Conundrum",
    blurb="The one word that uses every letter.",
    example={"letters": "coastling"},
    uses_words=True,
    inputs=(LETTERS,),
    parse=parse,
    describe=describe,
    solve=solve,
    reply=ConundrumSolution,
    lay_out=lay_out,
    answer=WORD,
    check=check,
    deal_options=(LEVEL,),
    deal=deal,
    game=Game(review=review, disguise=disguise, speller=Speller("Scrambled", scramble)),
)
