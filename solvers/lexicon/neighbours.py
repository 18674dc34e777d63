"""The words that lie next to a word: its hooks and its anagrams."""

from typing import NamedTuple

from solvers.lexicon import Lexicon
from solvers.lexicon.rack import words_in

MOST_ANAGRAMS = 30


class Neighbours(NamedTuple):
    before: list[str]  # The capital letters that make another word in front of it,
    after: list[str]  # and behind it.
    rearranged: list[str]  # Its anagrams, the commonest first.


def neighbours_of(word: str, lexicon: Lexicon) -> Neighbours:
    alphabet = lexicon.alphabet
    folded = alphabet.fold(word)
    numbers = words_in(folded, lexicon, len(folded))
    return Neighbours(
        before=[alphabet.upper(letter) for letter in alphabet.letters if letter + folded in lexicon],
        after=[alphabet.upper(letter) for letter in alphabet.letters if folded + letter in lexicon],
        rearranged=lexicon.spellings(numbers[numbers != lexicon.number_of(word)][:MOST_ANAGRAMS]),
    )
