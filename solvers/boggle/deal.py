"""Shaking a board: from the dice of an edition, or from a language's own letters."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, cycle, islice
from math import isqrt
from random import Random

import numpy as np

from solvers.boggle.board import HOLE, QU, Board
from solvers.boggle.enrich import climb
from solvers.boggle.hiding import layouts, straight_paths
from solvers.boggle.notation import LONGEST_SIDE, MIN_LENGTH, read_words, write_board
from solvers.boggle.trace import Traces, trace
from solvers.budget import UNLIMITED, Budget
from solvers.fields import Choice, Flag, Number, Params, Text
from solvers.kind.dealer import FOR_A_SHEET, LEVEL, TRIES, WORD_GOALS, Dealt, Effort, always_rude, cannot_deal, nearest
from solvers.lexicon import Lexicon
from solvers.lexicon.blocklist import unfit_in
from solvers.messages import gettext, gettext_lazy

# Each edition's dice. A face starts with a capital, and # is a block.
EDITIONS = {
    "new": (
        "AAEEGN ABBJOO ACHOPS AFFKPS AOOTTW CIMOTU DEILRX DELRVY DISTTY EEGHNW EEINSU EHRTVW EIOSST ELRTTY HIMNQuU "
        "HLNNRZ"
    ),
    "classic": (
        "AACIOT ABILTY ABJMOQu ACDEMP ACELRS ADENVZ AHMORS BIFORX DENOSW DKNOTU EEFHIY EGINTV EGKLUY EHINPS ELPSTU "
        "GILRUW"
    ),
    "master": (
        "AAAFRS AAEEEE AAFIRS ADENNN AEEEEM AEEGMU AEGMNN AFIRSY BJKQuXZ CCNSTW CEIILT CEILPT CEIPST DDLNOR DHHLOR "
        "DHHNOT DHLNOR EIIITT EMOTTT ENSSSU FIPRSY GORRVW HIPRRY NOOTUW OOOTTU"
    ),
    "super": (
        "AAAFRS AAEEEE AAEEOO AAFIRS ABDEIO ADENNN AEEEEM AEEGMU AEGMNN AEILMN AEINOU AFIRSY AnErHeInQuTh BBJKXZ "
        "CCENST CDDLNN CEIITT CEIPST CFGNUY DDHNOT DHHLOR DHHNOW DHLNOR EHILRS EIILST EILPST EIO### EMOTTT ENSSSU "
        "GORRVW HIRSTV HOPRST IPRSYY JKQuWXZ NOOTUW OOOTTU"
    ),
}
RICH_WORK, WORK_A_STEP = 40_000_000, 40
USUAL_CELLS, CELLS_TO_SHAKE, STEPS_A_BOARD = 16, 2_400, 200_000
STEPS_A_TRACE, STEPS_A_CELL, TRACED_A_STEP = 120, 3, 25  # What it costs to find a board's words.
STEPS_TO_SPARE = 300_000  # With fewer left, no more boards are shaken.

DICE = Choice(
    "dice",
    gettext_lazy("Dice"),
    choices={
        "new": gettext_lazy("New, 4×4"),
        "classic": gettext_lazy("Classic, 4×4"),
        "master": gettext_lazy("Master, 5×5"),
        "super": gettext_lazy("Super, 6×6"),
    },
)
ROWS = Number("rows", gettext_lazy("Rows"), gettext_lazy("The dice decide if empty."), low=1, high=LONGEST_SIDE)
COLUMNS = Number(
    "columns", gettext_lazy("Columns"), gettext_lazy("As many as the rows if empty."), low=1, high=LONGEST_SIDE
)
RICH = Flag("rich", gettext_lazy("Search for a rich board"))
HIDE = Text(
    "hide",
    gettext_lazy("Hide a name"),
    gettext_lazy("Or several words. The next board has them, and a friend who plays it must find them."),
)


def dice_of(edition: str) -> list[list[str]]:
    faces = (re.findall("[A-Z#][a-z]?", die) for die in EDITIONS[edition].split())
    return [[face.lower().replace("#", HOLE) for face in die] for die in faces]


def deal(params: Params, rng: Random, lexicon: Lexicon, budget: Budget) -> dict[str, str]:
    edition = DICE.value(params)
    rows, columns = ROWS.read(params), COLUMNS.read(params)
    height = rows or columns or isqrt(len(dice_of(edition)))
    width = columns or height
    if not lexicon.longest:
        raise cannot_deal(gettext("This dictionary has no words."))
    hidden = read_words(params, HIDE, lexicon.alphabet)
    effort = Effort.within(budget)
    fixed = _laid(hidden, height, width, rng, lexicon, effort)
    cells, level = height * width, LEVEL.value(params)

    def shake() -> Board:
        if RICH.value(params):
            enough = RICH_WORK // (8 if FOR_A_SHEET.value(params) else 1)
            board = _richest(climb(lexicon, height, width, fixed, rng, unfit_in(lexicon)), enough, effort)
            dice, tiles = _letter_dice(lexicon, cells), list(board.tiles)
        else:
            dice = _shaken(edition, cells, rng) if lexicon.alphabet.language == "en" else _letter_dice(lexicon, cells)
            tiles = [fixed.get(cell) or rng.choice(die) for cell, die in enumerate(dice)]
        return _cleaned(tiles, dice, width, fixed, hidden, rng, lexicon, effort)

    if level and not RICH.value(params):
        boards = (shake() for _ in range(min(CELLS_TO_SHAKE // cells, TRIES)))
        dealt = nearest(_sized(boards, MIN_LENGTH.read(params), lexicon, effort), _goals(level, cells)) or {}
    else:
        dealt = {"board": write_board(shake())}
    if hidden:
        dealt["hidden"] = " ".join(hidden)
    if edition == "super":
        dealt["scoring"] = "super"
    return dealt


def _richest(generations: Iterator[tuple[Board, int, int]], enough: int, effort: Effort) -> Board:
    """The best board of a climb, once it has done enough work or the time is up."""
    done = 0
    while True:
        board, _, work = next(generations)
        effort.spend((min(work, enough) - done) // WORK_A_STEP)
        if work > enough or effort.budget.spent:
            return board
        done = work


def _goals(level: str, cells: int) -> range:
    """How many common words a board of this level should have. A larger board has more."""
    usual, scale = WORD_GOALS[level], max(cells / USUAL_CELLS, 1)
    return range(int(usual.start * scale), int(usual.stop * scale))


def _sized(
    boards: Iterable[Board], min_length: int | None, lexicon: Lexicon, effort: Effort
) -> Iterator[tuple[Dealt, int]]:
    """Each board with its count of common words.

    It stops early if steps run low, so that the nearest board so far can still be dealt.
    """
    for board in boards:
        traces = trace(board, lexicon, min_length or board.usual_min_length, UNLIMITED, most_steps=STEPS_A_BOARD)
        effort.spend(_cost_of(traces, board))
        yield {"board": write_board(board)}, len(lexicon.common_among(traces.numbers))
        if effort.steps_left < STEPS_TO_SPARE:
            return


def _cost_of(traces: Traces, board: Board) -> int:
    return STEPS_A_TRACE + STEPS_A_CELL * len(board.tiles) + traces.steps // TRACED_A_STEP


def _shaken(edition: str, cells: int, rng: Random) -> list[list[str]]:
    """One of an edition's dice for each cell, in random order. A larger board takes more than one box."""
    box = dice_of(edition)
    boxes = cycle(rng.sample(box, len(box)))
    return rng.sample(list(islice(boxes, cells)), cells)


def _letter_dice(lexicon: Lexicon, cells: int) -> list[list[str]]:
    """A die for each cell, whose faces are letters in the proportions of the lexicon."""
    total = sum(lexicon.letter_counts.values())
    shares = {letter.replace("q", QU): round(1_000 * count / total) for letter, count in lexicon.letter_counts.items()}
    return [[face for face, share in shares.items() for _ in range(share)]] * cells


def _laid(
    words: Sequence[str], height: int, width: int, rng: Random, lexicon: Lexicon, effort: Effort
) -> dict[int, str]:
    """The tile of each cell that the hidden words need.

    A layout that spells nothing else unfit is preferred, but the words that a person asked for are never refused.
    """

    def is_sound(fixed: dict[int, str]) -> bool:
        tiles, own = [fixed.get(cell, HOLE) for cell in range(height * width)], " ".join(words)
        faults = _faults(tiles, width, words, lexicon, effort)
        return all(word and (word in own or word[::-1] in own) for word, _ in faults)

    ways = partial(layouts, words, height, width, rng, effort)
    for fixed in chain(ways(is_sound), ways()):
        return fixed
    message = gettext("No way was found to fit those words on a {height} × {width} board. Try a larger one.")
    raise HIDE.error(message.format(height=height, width=width))


def _cleaned(
    tiles: list[str],
    dice: list[list[str]],
    width: int,
    fixed: dict[int, str],
    hidden: Sequence[str],
    rng: Random,
    lexicon: Lexicon,
    effort: Effort,
) -> Board:
    """Roll one die of each fault again, until there is none."""
    for _ in range(TRIES):
        faults = _faults(tiles, width, hidden, lexicon, effort)
        paths = [cells for _, cells in faults if any(cell not in fixed for cell in cells)]
        if not paths:
            return Board.of(tiles, width)
        for path in paths:
            cell = rng.choice([cell for cell in path if cell not in fixed])
            tiles[cell] = rng.choice(dice[cell])
    raise always_rude()


def _faults(
    tiles: list[str], width: int, hidden: Sequence[str], lexicon: Lexicon, effort: Effort
) -> list[tuple[str, list[int]]]:
    """What must be rolled again: each unfit word, with the cells of all its paths.

    A hidden word that lies in a straight line is a fault too, and is listed as an empty word.
    """
    board, unfit = Board.of(tiles, width), unfit_in(lexicon)
    traces = trace(board, unfit, 3, UNLIMITED)
    effort.spend(_cost_of(traces, board) + len(hidden) * len(tiles))
    touched = traces.touches(len(tiles))
    found = zip(unfit.spellings(traces.numbers), (np.flatnonzero(row).tolist() for row in touched), strict=True)
    return [*found, *(("", path) for path in straight_paths(hidden, board))]
