"""A lexicon's words as a trie and a few flat arrays, which processes can share."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import DTypeLike, NDArray

from solvers.alphabet import NO_LETTER, Alphabet, Translation, normalize
from solvers.jit import Bytes, Ints, kernel
from solvers.lexicon import trie


class Index(NamedTuple):
    """The arrays that hold a lexicon.

    Words are numbered longest first, then commonest, then A to Z, so sorting numbers puts answers in order.
    """

    trie: trie.Trie
    text: Bytes  # A line of UTF-8 a word: its spellings, between spaces.
    starts: NDArray[np.uint32]  # Where each line starts, and where the last one ends.
    lengths: NDArray[np.uint16]
    ranks: NDArray[np.uint32]
    alphabetical: NDArray[np.uint32]  # Each word's place from A to Z.

    def buffers(self) -> list[memoryview]:
        return [array.view(np.uint8).data for array in self]

    @classmethod
    def from_buffers(cls, buffers: Iterable[bytes | memoryview]) -> Self:
        """The index that gave these buffers, without copying them."""
        types: list[DTypeLike] = [trie.NODE, np.uint8, np.uint32, np.uint16, np.uint32, np.uint32]
        return cls(*(np.frombuffer(buffer, dtype) for buffer, dtype in zip(buffers, types, strict=True)))


def _keys(spellings: list[str], alphabet: Alphabet) -> NDArray[Any]:
    """Each spelling's letter codes plus one, as fixed-width byte strings. Batches keep millions of words in bounds."""

    @Translation
    def plus_one(character: str) -> str:
        return "".join(chr(code + 1) for code in alphabet.encode(alphabet.fold(character)))

    batches = [np.array([], "S1")]
    for start in range(0, len(spellings), 100_000):
        batch = spellings[start : start + 100_000]
        keys = normalize(" ".join(batch)).translate(plus_one).encode("ascii").split(bytes([NO_LETTER + 1]))
        if len(keys) != len(batch) or not all(keys):
            stray = next(w for w in batch if not set(alphabet.fold(w) or " ") <= set(alphabet.letters))
            raise ValueError(f"{stray!r} is not a word: it has a character outside the alphabet.")
        batches.append(np.array(keys))
    return np.concatenate(batches)


def build_index(ranked: Mapping[str, int], alphabet: Alphabet) -> Index:
    spellings = sorted(ranked)
    ranks = np.fromiter(map(ranked.__getitem__, spellings), np.uint32, len(spellings))
    is_name = ~np.fromiter(map(str.islower, spellings), np.bool_, len(spellings))
    keys = _keys(spellings, alphabet)

    # From A to Z, the spellings of one word lie together, led by the one to show.
    order = np.lexsort((ranks, is_name, keys))
    keys = keys[order]
    leads = np.ones(len(keys), np.bool_)
    leads[1:] = keys[1:] != keys[:-1]
    keys, ranks = keys[leads], ranks[order][leads]
    lengths = np.strings.str_len(keys)

    alphabetical = np.lexsort((ranks, -lengths))
    numbers = np.argsort(alphabetical)
    by_number = np.argsort(numbers[np.cumsum(leads) - 1], kind="stable")

    lines = "\n".join([*np.array(spellings, object)[order[by_number]], ""])
    text = np.frombuffer(bytearray(lines, "utf-8"), np.uint8)
    ends = np.flatnonzero(text == ord("\n"))
    ends_word = np.roll(leads[by_number], -1)
    text[ends[~ends_word]] = ord(" ")
    return Index(
        trie=trie.build(keys.view(np.uint8).reshape(len(keys), keys.itemsize), numbers),
        text=text,
        starts=np.append(0, ends[ends_word] + 1).astype(np.uint32),
        lengths=lengths[alphabetical].astype(np.uint16),
        ranks=ranks[alphabetical],
        alphabetical=alphabetical.astype(np.uint32),
    )


@kernel
def gather(text: Bytes, starts: NDArray[np.uint32], numbers: Ints) -> Bytes:
    """These words' lines end to end, so that Python decodes and splits them in one go."""
    size = 0
    for number in numbers:
        size += np.int64(starts[number + 1]) - starts[number]
    lines = np.empty(size, np.uint8)
    size = 0
    for number in numbers:
        for place in range(starts[number], starts[number + 1]):
            lines[size] = text[place]
            size += 1
    return lines
