"""Wordle by its rules, a word at a time."""

from collections import Counter

from solvers import wordle


def colours(guess, answer):
    spare = Counter(theirs for mine, theirs in zip(guess, answer, strict=True) if mine != theirs)
    shown = ""
    for mine, theirs in zip(guess, answer, strict=True):
        if mine == theirs:
            shown += "g"
        elif spare[mine]:
            spare[mine] -= 1
            shown += "y"
        else:
            shown += "b"
    return shown


def guesses_to_find(answer, words):
    """By always taking the helper's first suggestion."""
    guesses = []
    while (guess := words.alphabet.fold(wordle.suggest(guesses, words, len(answer))[0])) != answer:
        guesses.append((guess, colours(guess, answer)))
    return len(guesses) + 1
