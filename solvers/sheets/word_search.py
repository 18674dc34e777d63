"""A word search of somebody's own words, in which each can be read exactly once."""

from collections.abc import Sequence
from math import ceil, sqrt
from random import Random

from solvers.budget import Budget
from solvers.fields import Number, Params
from solvers.kind.dealer import LEVEL
from solvers.kind.exercise import Entry, Exercise, Sheet, Speller
from solvers.kind.layout import Layout, letter_pieces
from solvers.lexicon import Lexicon
from solvers.messages import gettext, gettext_lazy, listed, quote
from solvers.sheets.entries import WORDS
from solvers.sheets.grid import Grid, Step

SIZE = Number(
    "size", gettext_lazy("Grid size"), gettext_lazy("From 5 to 30. The words decide if empty."), low=5, high=30
)
FEWEST_LETTERS = 12  # A dictionary with fewer is no guide to how often each is used.
USUAL_LEAST, FULLNESS, TRIES = 8, 0.55, 3
CLUE_LINES, LINE = 28, 45  # So many lines, of so many characters, fit on the page with their grid.

FORWARDS: list[Step] = [(0, 1), (1, 0), (1, 1), (-1, 1)]
EVERY_WAY = [*FORWARDS, *((-down, -across) for down, across in FORWARDS)]
STEPS = {"easy": FORWARDS[:2], "medium": FORWARDS, "": FORWARDS, "hard": EVERY_WAY, "expert": EVERY_WAY}
TASKS = {
    2: gettext_lazy("Ring each word. They go across and down."),
    4: gettext_lazy("Ring each word. They go across, down and diagonally."),
    8: gettext_lazy("Ring each word. They go in any direction, even backwards."),
}

Places = dict[Entry, tuple[str, range]]  # For each entry, the word to lay and its part of that.


def make(entries: Sequence[Entry], params: Params, lexicon: Lexicon, rng: Random, budget: Budget) -> Sheet:
    """Make a word search of a spelling list, or several if its clues would not fit on one page."""
    lines = sum(len(entry.clue) // LINE + 1 for entry in entries)
    count = ceil(lines / CLUE_LINES) if any(entry.clue for entry in entries) else 1
    entries = sorted(entries, key=lambda entry: len(entry.clue))
    exercises, notes = [], list[str]()
    batches = [entries[first::count] for first in range(count)]
    while batches:
        places, crowded_out = _nested(batches.pop(0), params, notes)
        if crowded_out:
            batches.append(crowded_out)
        if places and (exercise := _exercise(places, params, lexicon, rng, budget, notes)):
            exercises.append(exercise)
    return Sheet(exercises, list(dict.fromkeys(notes)))


def _nested(entries: Sequence[Entry], params: Params, notes: list[str]) -> tuple[Places, list[Entry]]:
    """Where each entry lies in the words to be laid, and the entries that need another grid.

    An entry that lies within another is not laid again. One that would lie within several cannot share their grid.
    """
    size, may_go_back = SIZE.read(params), STEPS[LEVEL.value(params)] is EVERY_WAY
    outer: dict[str, Entry] = {}
    places, crowded_out = {}, []
    for entry in sorted(entries, key=lambda entry: -len(entry.tiles)):
        within = [(word, part) for word in outer for part in _parts(word, entry.tiles, may_go_back)]
        if size and len(entry.tiles) > size:
            notes.append(_no_room(entry, size))
        elif len(within) > 1:
            crowded_out.append(entry)
            others = listed([quote(outer[word].written) for word in dict(within)][:3])
            message = gettext("{word} is in a further grid, as it would appear more than once beside {others}.")
            notes.append(message.format(word=quote(entry.written), others=others))
        elif within:
            places[entry] = within[0]
        else:
            outer[entry.tiles], places[entry] = entry, (entry.tiles, range(len(entry.tiles)))
    return places, crowded_out


def _exercise(
    places: Places, params: Params, lexicon: Lexicon, rng: Random, budget: Budget, notes: list[str]
) -> Exercise | None:
    level, found, outer = LEVEL.value(params), [], dict[str, Entry]()
    grid = _grid(places, SIZE.read(params), level, lexicon, rng, budget)
    for entry, (word, _) in places.items():
        if word not in grid.paths:
            notes.append(_no_room(entry, grid.side))
            continue
        found.append(entry)
        if outer.setdefault(word, entry) is not entry:
            message = gettext("{word} is found within {other}.")
            notes.append(message.format(word=quote(entry.written), other=quote(outer[word].written)))
    if not found:
        return None
    found.sort(key=lambda entry: entry.tiles)
    rows = (grid.letters[first : first + grid.side] for first in range(0, grid.side**2, grid.side))
    pieces = tuple(letter_pieces(row, lexicon.alphabet) for row in rows)
    return Exercise(
        Layout(pieces, str(TASKS[len(STEPS[level])]), is_board=True),
        tuple(entry.written for entry in found),
        lines=0,
        entries=tuple(found),
        paths=tuple(tuple(grid.paths[word][place] for place in part) for word, part in map(places.__getitem__, found)),
        is_ringed=True,
    )


def _parts(word: str, inner: str, may_go_back: bool) -> list[range]:
    """Where one word can be read in another."""
    spans = [range(start, start + len(inner)) for start in range(len(word) - len(inner) + 1)]
    ways = spans + [span[::-1] for span in spans if may_go_back and inner != inner[::-1]]
    return [way for way in ways if "".join(word[place] for place in way) == inner]


def _grid(places: Places, size: int | None, level: str, lexicon: Lexicon, rng: Random, budget: Budget) -> Grid:
    """The smallest grid that holds every word, or else the fullest. At expert, the filler is the words' own letters."""
    words, sought = list(dict(places.values())), {entry.tiles for entry in places}
    own, counts = "".join(words), lexicon.letter_counts
    total = sum(counts.values()) or 1
    in_proportion = [letter for letter in counts for _ in range(200 * counts[letter] // total)]
    usual = [*lexicon.alphabet.letters, *own[:1], *in_proportion]
    if len(counts) < FEWEST_LETTERS:
        usual = sorted(set(usual))
    filler = own if level == "expert" and len(set(own)) > 5 else usual
    least = min(max(USUAL_LEAST, ceil(sqrt(len(own) / FULLNESS)), *map(len, words)), SIZE.high)
    grids = []
    growing = [least, *range(least, SIZE.high, 2), SIZE.high]
    sides = [size] * TRIES if size else growing[: 2 * TRIES]
    for side in sides:
        grid = Grid(side, STEPS[level], sought, lexicon.language, rng)
        if grid.fill(words, filler, usual, budget):
            grids.append(grid)
            if len(grid.paths) == len(words):
                break
    if not grids:
        raise WORDS.error(gettext("This dictionary has too few letters to fill a grid without repeating a word."))
    return max(grids, key=lambda grid: len(grid.paths))


def _no_room(entry: Entry, side: int) -> str:
    message = gettext("{word} is left out, as there was no room for it in a {side} × {side} grid.")
    return message.format(word=quote(entry.written), side=side)


SPELLER = Speller(
    title=gettext_lazy("A word search"),
    make=make,
    levels={
        "easy": gettext_lazy("Words go across and down."),
        "medium": gettext_lazy("Words go across, down and diagonally."),
        "hard": gettext_lazy("Words go in all eight directions."),
        "expert": gettext_lazy("Words go in all eight directions, among their own letters."),
    },
    options=(SIZE,),
)
