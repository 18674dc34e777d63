from dataclasses import dataclass


@dataclass(frozen=True)
class Sense:
    """One meaning of a word."""

    word: str  # The base word, where that is what was found.
    part_of_speech: str
    text: str
    uses: int = 0  # How often a corpus has the word as this part of speech.
