"""What the word games' deals share."""

from collections.abc import Iterator, Sequence
from random import Random

import numpy as np

from solvers.blocklist import blocked_in, shows_blocked
from solvers.fields import InputError
from solvers.lexicon import Lexicon
from solvers.rack import words_in

TRIES = 400


def cannot_deal(why: str) -> InputError:
    return InputError("dictionary", f"{why} Choose another dictionary.")


def some_words(numbers: Sequence[int], lexicon: Lexicon, rng: Random) -> Iterator[str]:
    """A fair sample of these words, folded, with no names."""
    sample = np.array(rng.sample(numbers, min(len(numbers), TRIES)), np.int64)
    return (lexicon.alphabet.fold(word) for word in lexicon.spellings(sample) if word == word.lower())


def is_clean(rack: str, lexicon: Lexicon, min_length: int = 3) -> bool:
    """Whether the tiles neither show nor make a blocked word."""
    return not shows_blocked(rack) and not len(words_in(rack, blocked_in(lexicon), min_length))


def scrambled(tiles: str, answers: Sequence[str], rng: Random) -> str:
    """The tiles in an order that shows none of these words, and nothing rude, if there is such an order."""
    order = tiles
    for _ in range(TRIES):
        order = "".join(rng.sample(tiles, len(tiles)))
        if not any(word in order for word in answers) and not shows_blocked(order):
            break
    return order
