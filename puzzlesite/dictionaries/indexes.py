"""An edition, compiled for searching."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from threading import Lock

from puzzlesite.dictionaries.glossary import Glossary
from puzzlesite.dictionaries.mapped import Sections, mapped
from puzzlesite.dictionaries.models import Edition
from puzzlesite.dictionaries.wordlist import WordList
from solvers.alphabet import alphabet_of
from solvers.lexicon import Index, Lexicon

MOST_OPEN = 32


@dataclass(frozen=True)
class Compiled:
    lexicon: Lexicon
    glossary: Glossary  # From a folded word to its spellings and their definitions.


_open: dict[str, Compiled] = {}  # By digest, so nothing here can go stale.
_changing = Lock()


def compiled(edition: Edition) -> Compiled:
    if (found := _open.get(edition.digest)) is None:
        found = compile_words(edition.digest, edition.language, lambda: edition.packed.unpack())
        with _changing:
            if len(_open) >= MOST_OPEN:
                del _open[next(iter(_open))]
            _open[edition.digest] = found
    return found


def compile_words(digest: str, language: str, words: Callable[[], WordList]) -> Compiled:
    """Open the index with this digest, asking for the words only if it has to be built."""
    letters, definitions, *arrays = mapped(digest, lambda: _build(words()))
    alphabet = replace(alphabet_of(language), letters=str(letters, "utf-8"))
    return Compiled(Lexicon(alphabet, Index.from_buffers(arrays)), Glossary(definitions))


def _build(words: WordList) -> Sections:
    lexicon = Lexicon.from_ranks(words.ranks, words.alphabet)
    definitions = ((words.alphabet.fold(word), word, text) for word, text in words.definitions.items())
    return [lexicon.alphabet.letters.encode(), Glossary.text_of(definitions), *lexicon.index.buffers()]
