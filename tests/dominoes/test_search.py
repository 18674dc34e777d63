import random
from collections import Counter
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solvers import dominoes
from solvers.budget import Budget
from solvers.dominoes import best_train, can_chain, find_line, find_loop
from solvers.dominoes.notation import write_tiles
from solvers.dominoes.pairing import cheapest_pairs
from solvers.dominoes.tile import pips, upright, whole_set
from tests.asking import parse, solve
from tests.budgets import Rationed


def plain(hand, start):
    """Every train."""
    yield []
    for place, tile in enumerate(hand):
        for left, right in {tile, tile[::-1]}:
            if start in (None, left) and tile not in hand[:place]:
                yield from ([(left, right), *rest] for rest in plain(hand[:place] + hand[place + 1 :], right))


def is_train(laid, hand, start=None):
    joins = all(before[1] == after[0] for before, after in pairwise(laid))
    from_hand = Counter(map(upright, laid)) <= Counter(map(upright, hand))
    return joins and from_hand and (start is None or not laid or laid[0][0] == start)


hands = st.lists(st.tuples(st.integers(0, 6), st.integers(0, 6)), max_size=9)
starts = st.none() | st.integers(0, 6)


@given(hands.filter(bool), starts)
def test_loops_and_lines_agree_with_a_plain_solver(hand, start):
    lines = [train for train in plain(hand, start) if len(train) == len(hand)]
    line, loop = find_line(hand, start), find_loop(hand, start)
    assert (line is not None) == bool(lines)
    assert (loop is not None) == any(train[0][0] == train[-1][1] for train in lines)
    for laid in filter(None, [line, loop]):
        assert is_train(laid, hand, start)
        assert len(laid) == len(hand)


@settings(max_examples=max(400, settings().max_examples))
@given(hands, starts)
def test_the_best_train_agrees_with_a_plain_solver(hand, start):
    every = {(len(train), pips(train)) for train in plain(hand, start)}
    for maximize, best in [("tiles", max(every)), ("pips", max(every, key=lambda size: size[::-1]))]:
        train = best_train(hand, start, maximize)
        assert train.complete
        assert is_train(train.tiles, hand, start)
        assert (len(train.tiles), pips(train.tiles)) == best


def test_the_best_train_of_sparse_hands_agrees_with_a_plain_solver():
    """Fifteen tiles of a double-12 set fall apart easily, which is where the branching is needed."""
    rng = random.Random(0)
    for _ in range(150):
        hand, start = [tuple(tile) for tile in rng.sample(whole_set(12), 15)], rng.choice([None, 12, 12])
        train = best_train(hand, start, "pips").tiles
        assert (pips(train), len(train)) == max((pips(other), len(other)) for other in plain(hand, start))


@pytest.mark.parametrize(
    ("tiles", "loop", "line"),
    [
        ("", None, None),
        ("3-3", None, None),
        ("3-5", "odd_pips", None),
        ("2-4 2-5 3-4 3-5", None, None),
        ("2-4 2-5 6-6 3-5", "disconnected", "disconnected"),
        ("3-3 3-5 5-2 2-3", None, None),
        ("3-3 3-5 5-2 2-4", "odd_pips", None),
        ("3-5 1-4 4-3 1-5 5-5 4-4", None, None),
        ("3-5 1-4 4-3 1-5 0-0 3-3", "disconnected", "disconnected"),
        ("3-3 3-5 5-3 3-2 2-1 1-2 2-4", "odd_pips", None),
        ("3-1 1-3 4-3 4-5 5-3", None, None),
        ("2-1 1-2 4-3 4-5 5-3", "disconnected", "disconnected"),
        ("3-1 1-3 4-3 3-4 4-4", None, None),
        ("2-1 1-2 4-3 4-3 4-4", "disconnected", "disconnected"),
        ("1-2 2-3 3-1 4-5 5-6 6-4", "disconnected", "disconnected"),
        pytest.param(write_tiles(whole_set(6)), None, None, id="double six"),
        pytest.param(write_tiles(whole_set(9)), "odd_pips", "odd_pips", id="double nine"),
    ],
)
def test_a_hand_has_its_loop_and_its_line_or_the_reason_for_none(tiles, loop, line):
    assert can_chain(parse(dominoes, tiles=tiles).tiles) == (loop is None)
    for mode, reason in [("loop", loop), ("line", line)]:
        solution = solve(dominoes, tiles=tiles, mode=mode)
        assert (solution.possible, solution.reason and solution.reason.code) == (reason is None, reason)


@pytest.mark.parametrize(
    ("tiles", "mode", "start", "code", "words"),
    [
        ("3-3 3-5 5-2 2-4", "loop", "", "odd_pips", "3 and 4 each show"),
        ("2-4 2-5 6-6 3-5", "line", "", "disconnected", "6-6 shares no number"),
        ("1-2 2-1", "loop", 5, "disconnected", "No tile shows 5"),
        ("1-2 2-3", "train", 5, "disconnected", "No tile shows 5"),
        ("1-2 3-4", "line", 5, "disconnected", "No tile shows 5"),
        ("1-2 2-3", "line", 2, "odd_pips", "not on 2"),
    ],
)
def test_the_reason_names_the_culprits(tiles, mode, start, code, words):
    reason = solve(dominoes, tiles=tiles, mode=mode, start=start).reason
    assert reason.code == code
    assert words in reason.message


@pytest.mark.parametrize(
    ("tiles", "start", "most_tiles", "most_pips"),
    [
        ("12-1 1-2 2-3 12-11 11-10", 12, (3, 21), (2, 44)),
        ("0-1 1-6 1-2 2-3 3-4", 0, (4, 16), (4, 16)),
        ("0-1 1-2 2-3 1-6 6-6", 0, (3, 20), (3, 20)),
        ("0-1 0-2 1-2 0-3 3-4 4-5 3-5 0-6 6-6", 0, (7, 33), (7, 33)),
        ("1-2", 5, (0, 0), (0, 0)),
    ],
)
def test_a_hand_has_its_known_best_train_by_each_measure(tiles, start, most_tiles, most_pips):
    for maximize, expected in [("tiles", most_tiles), ("pips", most_pips)]:
        solution = solve(dominoes, tiles=tiles, mode="train", start=start, maximize=maximize)
        assert solution.possible
        assert (len(solution.chain), solution.pips) == expected
        assert len(solution.chain + solution.left_over) == len(tiles.split())


@pytest.mark.parametrize(("highest", "longest"), [(9, 51), (15, 129)])
def test_a_set_with_no_loop_offers_its_longest_train(highest, longest):
    solution = solve(dominoes, tiles=write_tiles(whole_set(highest)))
    assert (solution.possible, solution.complete, len(solution.chain)) == (False, True, longest)


@pytest.mark.parametrize(("start", "tiles", "most_pips"), [(None, 5, 105), (0, 3, 54), (3, 5, 63)])
@pytest.mark.parametrize("maximize", ["tiles", "pips"])
def test_doubles_on_eighteen_spokes_are_proved_in_a_few_branches(start, tiles, most_pips, maximize):
    hand = [(0, number) for number in range(1, 19)] + [(number, number) for number in range(19)]
    train = best_train(hand, start, maximize, Rationed(50))
    assert (train.complete, len(train.tiles), pips(train.tiles)) == (True, tiles, most_pips)


@settings(max_examples=max(400, settings().max_examples))
@given(
    st.lists(st.tuples(st.integers(0, 3), st.integers(0, 7)), max_size=8),
    st.lists(st.integers(0, 7), max_size=5),
    starts,
)
def test_hands_with_pockets_agree_with_a_plain_solver(spokes, doubles, start):
    hand = spokes + [(number, number) for number in doubles]
    train = best_train(hand, start, "pips").tiles
    assert (pips(train), len(train)) == max((pips(other), len(other)) for other in plain(hand, start))


@given(st.integers(0, 7), st.integers(0, 2), st.randoms())
def test_pairing_agrees_with_a_plain_search_and_gives_ties_to_the_first_choice(count, alone, rng):
    def ways(things, alone):
        if not things:
            yield []
        elif alone:
            yield from ways(things[1:], alone - 1)
        for other in things[1:]:
            yield from ([(things[0], other), *rest] for rest in ways([t for t in things[1:] if t != other], alone))

    def cost(pairs):
        return sum(costs[pair] for pair in pairs)

    costs = np.array(rng.choices([1, 2, 3, np.inf], k=count**2)).reshape(count, count)
    possible = [pairs for pairs in ways([*range(count)], alone) if cost(pairs) < np.inf]
    assert cheapest_pairs(costs, alone) == min(possible, key=cost, default=None)


def test_a_train_that_ends_on_a_double_warns():
    assert solve(dominoes, tiles="0-1 1-6 6-6", mode="train", start=0).ends_on_double
    assert not solve(dominoes, tiles="0-1 1-1 1-6", mode="train", start=0).ends_on_double


def test_a_train_out_of_time_is_real_but_not_called_best():
    hand = [(0, 1), (1, 2), (2, 3), (3, 1), (0, 4), (4, 5), (5, 6), (6, 4), (0, 7), (7, 8), (8, 9), (9, 7)]
    train = best_train(hand, 0, budget=Budget.of(0))
    assert not train.complete
    assert train.tiles
    assert is_train(train.tiles, hand, 0)


def test_a_long_loop_needs_no_recursion():
    ring = [(n, (n + 1) % 50_000) for n in range(50_000)]
    random.Random(0).shuffle(ring)
    loop = find_loop(ring)
    assert len(loop) == 50_000
    assert is_train(loop, ring)


def test_a_measure_is_named_in_any_case_and_never_guessed():
    hand = [(12, 1), (1, 2), (2, 3), (12, 11), (11, 10)]
    assert [len(best_train(hand, 12, measure).tiles) for measure in ("Tiles", "PIPS")] == [3, 2]
    with pytest.raises(ValueError, match="'tiles' or 'pips'"):
        best_train(hand, 12, "tile")


@pytest.mark.parametrize("mode", ["loop", "line"])
def test_the_train_that_stands_in_for_a_loop_or_line_has_the_measure_that_was_asked_for(mode):
    hand = {"tiles": "12-1 1-2 2-3 12-11 11-10", "start": 12, "mode": mode}
    assert [solve(dominoes, **hand, maximize=measure).pips for measure in ("tiles", "pips")] == [21, 44]


@pytest.mark.parametrize("mode", ["loop", "line"])
def test_an_empty_hand_cannot_start_from_a_number(mode):
    solution = solve(dominoes, tiles="[]", start="3", mode=mode)
    assert (solution.possible, solution.reason.message) == (False, "No tile shows 3, so nothing can start there.")
