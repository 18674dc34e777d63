"""The referee of a letter box. Any chain that uses every letter is valid, however many words it takes."""

import re
from itertools import pairwise

from solvers.alphabet import Alphabet
from solvers.budget import Budget
from solvers.fields import Text
from solvers.kind.referee import Reason, Verdict, as_read, left_over, stray_letters, too_short, unknown
from solvers.letterbox.notation import SHORTEST, Box
from solvers.lexicon import Lexicon
from solvers.messages import gettext, gettext_lazy, quote

CHAIN = Text("answer", gettext_lazy("Your words"), gettext_lazy("In order, with spaces between them."))


def check(box: Box, answer: str, lexicon: Lexicon, budget: Budget) -> Verdict:
    words, alphabet = [as_read(word, lexicon) for word in re.findall(r"[^\s,;/>→–—-]+", answer)], lexicon.alphabet
    faults = [
        *(_illegal(word, box, alphabet) or unknown(word, lexicon) for word in words),
        *(_bad_join(before, after, alphabet) for before, after in pairwise(words)),
        _letters_left(words, box, alphabet),
    ]
    if reason := next(filter(None, faults), None):
        return Verdict.against(" ".join(words), reason)
    return Verdict(True, 1, None, " ".join(words))


def has_word(box: Box, word: str, lexicon: Lexicon, budget: Budget) -> bool:
    return not (_illegal(word, box, lexicon.alphabet) or unknown(word, lexicon))


def _illegal(word: str, box: Box, alphabet: Alphabet) -> Reason | None:
    if reason := stray_letters(word, box.letters, alphabet) or too_short(word, SHORTEST, alphabet):
        return reason
    for pair in pairwise(alphabet.fold(word)):
        if any(set(pair) <= set(side) for side in box.sides):
            first, second = map(alphabet.upper, pair)
            message = gettext("In {word}, {first} and {second} are on the same side.")
            return Reason("same_side", message.format(word=quote(word), first=first, second=second))
    return None


def _bad_join(before: str, after: str, alphabet: Alphabet) -> Reason | None:
    last = alphabet.fold(before)[-1:]
    if alphabet.fold(after).startswith(last):
        return None
    message = gettext("{before} ends with {letter}, so {after} cannot follow it.")
    return Reason("bad_join", message.format(before=quote(before), letter=alphabet.upper(last), after=quote(after)))


def _letters_left(words: list[str], box: Box, alphabet: Alphabet) -> Reason | None:
    used = set(alphabet.fold("".join(words)))
    left = [letter for letter in box.letters if letter not in used]
    return left_over(left, alphabet) if left else None
