"""The languages that the games know, a module each. Their lists of words are model-labelled."""

from solvers.languages import dutch, english, french, spanish
from solvers.languages.language import Language

_KNOWN = english.LANGUAGE, french.LANGUAGE, spanish.LANGUAGE, dutch.LANGUAGE
LANGUAGES = {language.alphabet.language: language for language in _KNOWN}


def language_of(tag: str) -> Language:
    """The language with this tag. English stands in for any that has no module here."""
    return LANGUAGES.get(tag.partition("-")[0], english.LANGUAGE)


def is_offensive(text: str, *tags: str) -> bool:
    """Whether a name or a guess is unfit for others to see, in any of these languages.

    Other languages count only for their unmistakable words, as one's obscenity can be an everyday word in the next.
    """
    if any(language.unmistakable.search(language.alphabet.fold(text)) for language in LANGUAGES.values()):
        return True
    return any(language_of(tag).says_blocked(text) for tag in tags)
