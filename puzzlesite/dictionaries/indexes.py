"""An edition, compiled for searching."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from threading import Lock

from django.conf import settings
from filelock import FileLock

from puzzlesite.dictionaries import errands, mapped
from puzzlesite.dictionaries.glossary import Glossary
from puzzlesite.dictionaries.mapped import Sections
from puzzlesite.dictionaries.models import Draft, Edition
from puzzlesite.dictionaries.wordlist import WordList
from puzzlesite.web.refusals import Refusal
from solvers.alphabet import Alphabet
from solvers.lexicon import Lexicon
from solvers.lexicon.index import Index
from solvers.messages import later

FAMILY = "edition-"
QUICK_WORDS = 20_000  # So many are indexed in a tenth of a second, far sooner than a process can start.
PATIENCE = 10  # Seconds. Enough for a list the size of the built-in ones.

_building_here = Lock()


class NotReady(Refusal):
    title = later("Nearly ready")
    message = later("This dictionary is being made ready, which takes up to a minute. Try again in a moment.")
    retry_after = 3


@dataclass(frozen=True)
class Compiled:
    lexicon: Lexicon
    glossary: Glossary  # From a folded word to its spellings and their definitions.


def compiled(edition: Edition, patience: float = PATIENCE) -> Compiled:
    """For a web worker. A large index that is missing takes seconds and gigabytes, so another process builds it."""
    name, load = FAMILY + edition.digest, partial(_load, edition.alphabet)
    if found := mapped.opened(name, load):
        return found
    if not errands.is_under_way(name):
        drop_unused()  # The upload that made this edition may have come through another machine.
        if edition.word_count <= QUICK_WORDS:
            return compile_here(edition)
        arguments = ["build_index", edition.digest, edition.language, str(edition.folding)]
        errands.start(name, arguments, edition.packed.content)
    errands.wait_for(name, patience)
    if found := mapped.opened(name, load):
        return found
    # With a full disk no file can be shared, so the worker makes a copy of its own.
    if errands.has_failed(name) and _building_here.acquire(blocking=False):
        try:
            return compile_here(edition)
        finally:
            _building_here.release()
    raise NotReady


def is_built(edition: Edition) -> bool:
    return mapped.opened(FAMILY + edition.digest, partial(_load, edition.alphabet)) is not None


def compile_here(edition: Edition) -> Compiled:
    return compile_words(edition.digest, edition.alphabet, lambda: edition.packed.unpack())


def compile_words(digest: str, alphabet: Alphabet, words: Callable[[], WordList]) -> Compiled:
    """Open the index with this digest, asking for the words only if it has to be built."""
    return mapped.mapped(FAMILY + digest, lambda: _build(words()), partial(_load, alphabet))


def build_for_workers(digest: str, words: Callable[[], WordList]) -> None:
    """Every worker may ask for the same one, so a machine builds one at a time. Raises OSError if it cannot be kept."""
    with FileLock(settings.DATA_DIR / "indexing.lock"):
        if mapped.opened(FAMILY + digest, list) is None:
            mapped.write(FAMILY + digest, _build(words()))


def drop_unused() -> None:
    """Remove the indexes that no dictionary, link or preview needs. Their editions stay, and can be indexed again."""
    needed = [*Edition.objects.in_use().values_list("digest"), *Draft.objects.values_list("digest")]
    mapped.remove_all_but((FAMILY + digest for (digest,) in needed), FAMILY)


def _build(words: WordList) -> Sections:
    lexicon = Lexicon.from_ranks(words.ranks, words.alphabet)
    definitions = ((words.alphabet.fold(word), word, text) for word, text in words.definitions.items())
    return [lexicon.alphabet.letters.encode(), Glossary.text_of(definitions), *lexicon.index.buffers()]


def _load(alphabet: Alphabet, sections: Sections) -> Compiled:
    letters, definitions, *arrays = sections
    fitted = replace(alphabet, letters=str(letters, "utf-8"))
    return Compiled(Lexicon(fitted, Index.from_buffers(arrays)), Glossary(definitions))
