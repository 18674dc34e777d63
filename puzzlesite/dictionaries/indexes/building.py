"""Words, compiled for searching and kept in the cache. This needs no database."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from puzzlesite.dictionaries.indexes import mapped
from puzzlesite.dictionaries.indexes.glossary import Glossary
from puzzlesite.dictionaries.indexes.mapped import Sections
from puzzlesite.dictionaries.wordlist import WordList
from solvers.alphabet import Alphabet
from solvers.lexicon import Lexicon
from solvers.lexicon.index import Index

FAMILY = "edition-"


@dataclass(frozen=True)
class EditionIndex:
    lexicon: Lexicon
    glossary: Glossary  # From a folded word to its spellings and their definitions.


def open_or_build(digest: str, alphabet: Alphabet, words: Callable[[], WordList]) -> EditionIndex:
    """Open the index with this digest, asking for the words only if it has to be built."""
    return mapped.mapped(FAMILY + digest, lambda: build(words()), partial(load, alphabet))


def write_index(digest: str, words: WordList) -> None:
    """Put an index in the cache for other processes. Raises OSError if it cannot be written."""
    mapped.write(FAMILY + digest, build(words))


def build(words: WordList) -> Sections:
    lexicon = Lexicon.from_ranks(words.ranks, words.alphabet)
    definitions = ((words.alphabet.fold(word), word, text) for word, text in words.definitions.items())
    return [lexicon.alphabet.letters.encode(), Glossary.text_of(definitions), *lexicon.index.buffers()]


def load(alphabet: Alphabet, sections: Sections) -> EditionIndex:
    letters, definitions, *arrays = sections
    fitted = replace(alphabet, letters=str(letters, "utf-8"))
    return EditionIndex(Lexicon(fitted, Index.from_buffers(arrays)), Glossary(definitions))
