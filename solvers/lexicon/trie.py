"""A flat trie in breadth-first order.

A node is a bit mask of its children's letters and the index of its first child. Siblings lie side by side, so the child
for a letter is `first + count_bits(children & letters below it)`. Node 0 is the root.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from solvers.alphabet import NO_LETTER
from solvers.jit import Bytes, Ints, count_bits, kernel

NODE = np.dtype([("children", np.int64), ("first", np.uint32), ("word", np.int32)], align=True)
NOWHERE = -1  # In place of a node or a word.

Trie = NDArray[Any]


def build(keys: Bytes, numbers: Ints) -> Trie:
    """The trie of distinct, sorted `keys`: a row a word, holding each letter's code plus one, padded with zeros.

    A level is made at a time: a word opens a node when its parent or its letter differs from the previous word's.
    """
    levels = [np.array([(0, 0, NOWHERE)], NODE)]
    size = 1
    words = np.arange(len(keys))
    parents = np.zeros(len(keys), np.int64)  # Where each word has got to, within the last level.
    for depth in range(keys.shape[1] + 1):
        codes = keys[words, depth] if depth < keys.shape[1] else np.zeros(len(words), np.uint8)
        level, ended = levels[-1], codes == 0
        level["word"][parents[ended]] = numbers[words[ended]]
        words, parents, codes = words[~ended], parents[~ended], codes[~ended]
        opens = np.diff(parents << 8 | codes, prepend=-1) != 0
        np.bitwise_or.at(level["children"], parents[opens], 1 << (codes[opens].astype(np.int64) - 1))
        level["first"] = size + np.searchsorted(parents[opens], np.arange(len(level)))
        levels.append(np.full(opens.sum(), np.array((0, 0, NOWHERE), NODE)))
        size += len(levels[-1])
        parents = np.cumsum(opens) - 1
    return np.concatenate(levels).view(NODE)


@kernel
def follow(trie: Trie, node: int, codes: Bytes, start: int, stop: int) -> int:
    """The node that the letters `codes[start:stop]` lead to from `node`, or NOWHERE."""
    for place in range(start, stop):
        code = np.int64(codes[place])
        if code >= NO_LETTER or not trie[node].children >> code & 1:
            return NOWHERE
        node = trie[node].first + count_bits(trie[node].children & ((1 << code) - 1))
    return node


@kernel
def look_up(trie: Trie, codes: Bytes, lengths: Ints) -> Ints:
    """The number of each word, or NOWHERE. Their letters lie end to end."""
    numbers, start = np.empty(len(lengths), np.int64), 0
    for place, length in enumerate(lengths):
        node = follow(trie, 0, codes, start, start + length)
        numbers[place] = NOWHERE if node == NOWHERE else trie[node].word
        start += length
    return numbers
