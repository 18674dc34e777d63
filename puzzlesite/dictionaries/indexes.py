"""An edition, compiled for searching."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from puzzlesite.dictionaries.glossary import Glossary
from puzzlesite.dictionaries.mapped import Sections, mapped
from puzzlesite.dictionaries.models import Edition
from puzzlesite.dictionaries.wordlist import WordList
from solvers.alphabet import Alphabet
from solvers.lexicon import Index, Lexicon


@dataclass(frozen=True)
class Compiled:
    lexicon: Lexicon
    glossary: Glossary  # From a folded word to its spellings and their definitions.


def compiled(edition: Edition) -> Compiled:
    return compile_words(edition.digest, edition.alphabet, lambda: edition.packed.unpack())


def compile_words(digest: str, alphabet: Alphabet, words: Callable[[], WordList]) -> Compiled:
    """Open the index with this digest, asking for the words only if it has to be built."""

    def load(sections: Sections) -> Compiled:
        letters, definitions, *arrays = sections
        fitted = replace(alphabet, letters=str(letters, "utf-8"))
        return Compiled(Lexicon(fitted, Index.from_buffers(arrays)), Glossary(definitions))

    return mapped(digest, lambda: _build(words()), load)


def _build(words: WordList) -> Sections:
    lexicon = Lexicon.from_ranks(words.ranks, words.alphabet)
    definitions = ((words.alphabet.fold(word), word, text) for word, text in words.definitions.items())
    return [lexicon.alphabet.letters.encode(), Glossary.text_of(definitions), *lexicon.index.buffers()]
