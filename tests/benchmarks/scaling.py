"""How the solvers' cost changes with threads, with the puzzle's size and with the dictionary's."""

import time
from functools import partial
from itertools import combinations
from statistics import median

from solvers import anagrams, boggle, dominoes, letters, numbers
from solvers.budget import Budget
from solvers.dominoes.tile import whole_set
from solvers.lexicon import Lexicon
from tests.asking import solve
from tests.benchmarks.bench import against, duration, median_ratio, medians, row, timed


def threads(bench):
    row("by the wall clock", "one thread", "two threads", "ratio", "at least")
    boards = partial(boggle.score_boards, bench.dense_boards(60_000), bench.lexicon)
    for name, work in {"boggle.score_boards": boards, "numbers.census": numbers.census}.items():
        work()
        times = [[timed(partial(work, threads=count), time.perf_counter)[0] for count in (1, 2)] for _ in range(7)]
        one, two = medians(times)
        row(name, duration(one), duration(two), f"{one / two:.2f}×", against(one / two, 1.7, 2)[1])


def each(work, inputs):
    """The median and the worst time of one input."""
    work(inputs[0])
    times = [timed(partial(work, one))[0] for one in inputs]
    return median(times), max(times)


def a_cell(bench, side):
    boards = bench.boards(100_000 // side**2, side)
    return timed(partial(boggle.score_boards, boards, bench.lexicon))[0] / len(boards) / side**2


def hard_hands(rng):
    """Few ways between the numbers and many doubles on them, so that most choices strand something."""

    def with_doubles(tiles, count):
        return tiles + [(number, number) for number in rng.choices(range(19), k=count)]

    spokes, pairs = [(0, number) for number in range(1, 19)], list(combinations(range(19), 2))
    return {
        "doubles on eighteen spokes": [with_doubles(spokes, 19) for _ in range(100)],
        "the same, with three more tiles": [with_doubles(spokes + rng.sample(pairs, 3), 19) for _ in range(100)],
        "30 tiles and 170 doubles": [with_doubles(rng.sample(pairs, 30), 170) for _ in range(500)],
        "any 200 tiles": [rng.choices(whole_set(18), k=200) for _ in range(100)],
    }


def sizes(bench):
    lexicon, rng = bench.lexicon, bench.rng
    row("a dealt board", "score only", "words and paths")
    for side in 3, 4, 5, 6, 8, 12:
        boards = bench.boards(2_000, side)
        boggle.score_boards(boards[:1], lexicon)
        bulk = timed(partial(boggle.score_boards, boards, lexicon))[0] / len(boards)
        whole, _ = each(lambda board: solve(boggle, lexicon, board=board), boards[:50])
        row(f"{side} × {side}", duration(bulk), duration(whole))

    row("score_boards, a cell", "CPU", "at 6 × 6", "ratio", "at most")
    for side in 8, 12:
        turns = [[a_cell(bench, size) for size in (6, side)] for _ in range(9)]
        usual, wide = map(duration, medians(turns))
        row(f"{side} × {side}", wide, usual, *against(median_ratio(turns), 4, 2))

    row("numbers, with a target up to 99,999", "median", "worst")
    for size in 6, 7, 8:
        games = [{"tiles": str(bench.selection(size)), "target": rng.randint(101, 99_999)} for _ in range(40)]
        row(f"{size} tiles", *map(duration, each(lambda game: solve(numbers, **game), games)))

    row("the best train, from any of 19 numbers", "median", "worst")
    for name, hands in hard_hands(rng).items():
        row(name, *map(duration, each(dominoes.best_train, hands)))

    endings = ["", "s", "ed", "er", "ing", "ly", "al", "ist", "ous", "ate", "ine"]
    large = Lexicon.from_words(word + ending for word in bench.words for ending in endings)
    row("the median for a dictionary of", f"{len(lexicon):,} words", f"{len(large):,} words")
    for name, work, inputs in [
        ("nine letters", letters.find_words, [bench.rack() for _ in range(300)]),
        ("a 4 × 4 board", lambda board, words: solve(boggle, words, board=board), bench.boards(100)),
        ("anagrams of 14 letters", anagrams.count, [bench.rack(14) for _ in range(30)]),
    ]:
        row(name, *(duration(each(partial(work, words=words), inputs)[0]) for words in (lexicon, large)))


def rich_boards(bench):
    row("the search for the best 4 × 4", "score", "time")
    for _ in range(5):
        search = partial(boggle.rich_board, bench.lexicon, Budget.of(120), seed=bench.rng.random(), goal=3_625)
        seconds, (board, score) = timed(search)
        row(board, f"{score:,}", duration(seconds))
