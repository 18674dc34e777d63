import re
from fractions import Fraction
from functools import cache
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers import numbers
from solvers.budget import Budget
from solvers.numbers.hands import Hands
from solvers.numbers.notation import pretty
from tests.asking import check, solve


@cache
def plain(tiles):
    """Every value that uses all of these tiles, with the smallest largest step that gives it."""
    if len(tiles) == 1:
        return {tiles[0]: 0}
    best = {}
    for places in (some for size in range(1, len(tiles)) for some in combinations(range(len(tiles)), size)):
        left, right = (tuple(t for i, t in enumerate(tiles) if (i in places) == side) for side in (True, False))
        for a, step_a in plain(left).items():
            for b, step_b in plain(right).items():
                for value in (a + b, a * b, a - b, a // b * (a % b == 0)):
                    if value > 0:
                        best[value] = min(best.get(value, 10**30), max(value, step_a, step_b))
    return best


def simplest(tiles):
    """For each value: the fewest tiles, then the smallest largest step."""
    ways = [(v, (n, step)) for n in range(1, 9) for some in combinations(tiles, n) for v, step in plain(some).items()]
    return dict(sorted(ways, reverse=True))


def text(tiles):
    return " ".join(map(str, tiles))


def worth(expression):
    """By Python's own reading, in exact fractions."""
    return eval(re.sub(r"\d+", r"F(\g<0>)", expression), {"F": Fraction})


hands = st.lists(st.integers(1, 10) | st.sampled_from([25, 50, 75, 100, 999, 1000]), min_size=1, max_size=5)


@given(hands, st.integers(1, 60) | st.integers(1, 99_999))
def test_the_kernel_agrees_with_a_plain_solver(tiles, target):
    every = simplest(tiles)
    assert numbers.reachable(tiles, 1, target) == {value for value in every if value <= target}
    value = min(every, key=lambda value: (abs(value - target), every[value][0], value))
    solution = solve(numbers, tiles=text(tiles), target=target)
    (method,) = solution.solutions
    assert (solution.value, solution.away, solution.complete) == (value, abs(value - target), True)
    assert (method.tiles_used, max((int(step.split()[-1]) for step in method.steps), default=0)) == every[value]


@given(st.lists(st.integers(1, 12) | st.integers(13, 1_000), min_size=3, max_size=6), st.integers(1, 1_000))
def test_marking_by_the_last_tile_agrees_with_listing_every_value(tiles, high):
    hands = Hands(tiles, high)
    assert numbers.reachable(tiles, 1, high) == set(hands.values(range(hands.of_size(len(tiles)).stop)).tolist())


@given(st.lists(st.integers(1, 9) | st.integers(40_000, 70_000), min_size=1, max_size=3), st.integers(0, 33))
def test_targets_of_any_size_are_reached_exactly(tiles, digits):
    assert numbers.reachable(tiles, 5, 10**digits) == {value for value in simplest(tiles) if 5 <= value <= 10**digits}


def test_a_target_past_32_bits_is_reached_from_any_sort_of_integer():
    for tiles in [50_000, 60_000], np.array([50_000, 60_000], np.int32):
        assert numbers.reachable(tiles, 2**31 - 10, 3 * 10**9 + 5) == {3 * 10**9}
    with pytest.raises(ValueError, match="whole number"):
        numbers.reachable([2.5, 4], 1, 10)


def simplicity(method):
    return method.tiles_used, max((int(step.split()[-1]) for step in method.steps), default=0)


def test_equally_simple_solutions_keep_the_order_that_links_were_saved_with():
    firsts = [solve(numbers, tiles="1 1 1 3 6 75", target=110, all=every).solutions[0] for every in (False, True)]
    assert [method.expression for method in firsts] == ["75 - 1 + (1 + 1) * 3 * 6", "(1 + 1) * 3 * 6 - 1 + 75"]


@given(st.lists(st.integers(1, 10) | st.sampled_from([25, 50, 75, 100]), min_size=2, max_size=6), st.integers(1, 999))
def test_everything_that_the_solver_prints_passes_the_checker(tiles, target):
    solution = solve(numbers, tiles=text(tiles), target=target, all=True, limit=20)
    assert simplicity(solution.solutions[0]) == simplicity(
        solve(numbers, tiles=text(tiles), target=target).solutions[0]
    )
    for method in solution.solutions:
        assert re.fullmatch(r"[\d+\-*/() ]+", method.expression)
        for answer in filter(None, [method.expression, pretty(method.expression), "\n".join(method.steps)]):
            verdict = check(numbers, answer, tiles=text(tiles), target=target)
            assert (verdict.valid, verdict.value, verdict.points) == (True, solution.value, solution.points)


def test_no_bracket_is_needless():
    expressions = numbers.find_solutions([2, 3, 7, 11, 13], 24)
    opened = [each.replace(inner[0], inner[1]) for each in expressions for inner in re.finditer(r"\(([^()]*)\)", each)]
    assert opened
    assert [each for each in opened if worth(each) == 24] == []


@pytest.mark.parametrize(
    ("tiles", "target", "tiles_used", "distinct", "targets"),
    [([25, 50, 75, 100, 3, 6], 952, 6, 2, 832), ([1, 1, 4, 5, 6, 7], 899, 6, 1, 507)],
)
def test_a_famous_game_has_its_known_solutions(tiles, target, tiles_used, distinct, targets):
    solution = solve(numbers, tiles=text(tiles), target=target, all=True)
    assert (solution.away, solution.points, solution.solutions[0].tiles_used) == (0, 10, tiles_used)
    assert (len(solution.solutions), len(numbers.reachable(tiles))) == (distinct, targets)


def test_the_simplest_comes_first():
    method = solve(numbers, tiles="25 100 9 6 2 5", target=602).solutions[0]
    assert (method.expression, method.steps) == ("100 * 6 + 2", ("100 * 6 = 600", "600 + 2 = 602"))
    assert len(numbers.reachable([25, 100, 9, 6, 2, 5])) == 900
    assert solve(numbers, tiles="1 3 7 10 25 50", target=765).solutions[0].tiles_used == 4


@pytest.mark.parametrize(
    ("tiles", "target", "away", "points"),
    [("25 50 1 1 2 2", 875, 25, 0), ("1 1 2 2 3 3", 500, 419, 0), ("100 2 3 5 8 9", 1913, 1, 7), ("100", 110, 10, 5)],
)
def test_a_target_out_of_reach_gets_the_nearest_value(tiles, target, away, points):
    solution = solve(numbers, tiles=tiles, target=target)
    assert (solution.away, solution.points) == (away, points)


def test_one_selection_makes_everything_up_to_1912():
    assert numbers.reachable([100, 2, 3, 5, 8, 9], 101, 1913) == set(range(101, 1913))


@pytest.mark.parametrize(
    ("tiles", "target", "expected"),
    [("2 3 7", 12, ["7 + 2 + 3"]), ("2 3 7", 42, ["7 * 2 * 3"]), ("7 9 1", 63, ["9 * 7"]), ("100 7 7", 100, ["100"])],
)
def test_rearranging_and_padding_make_no_new_solution(tiles, target, expected):
    found = solve(numbers, tiles=tiles, target=target, all=True).solutions
    assert [sorted(method.expression.split()) for method in found] == [sorted(each.split()) for each in expected]


def test_the_census_has_its_published_totals():
    census = numbers.census(threads=2)
    assert (len(census), sum(census.values()), list(census.values()).count(900)) == (13_243, 10_871_986, 1_226)
    assert census[3, 6, 25, 50, 75, 100] == 832


@pytest.mark.slow
def test_the_shows_targets_and_near_misses_have_their_published_totals():
    made = near = 0
    for tiles in numbers.census(1, 1):
        values = numbers.reachable(tiles, 100, 1000)
        made += len(values - {100, 1000})
        near += sum(target - 1 in values or target + 1 in values for target in set(range(101, 1000)) - values)
    assert (made, near) == (10_858_746, 744_561)


@pytest.mark.parametrize("tiles", ["1000 " * 8, "991 992 993 995 997 998 999 1000", "3 7 11 25 50 75 983"])
def test_seven_or_eight_large_tiles_never_overflow(tiles):
    solution = solve(numbers, tiles=tiles, target=99_999)
    assert solution.complete
    assert worth(solution.solutions[0].expression) == solution.value


def test_six_tiles_complete_with_no_time_and_eight_give_their_best():
    assert solve(numbers, budget=Budget.of(0), tiles="25 50 75 100 3 6", target=952, all=True).complete
    solution = solve(numbers, budget=Budget.of(0), tiles="991 992 993 995 997 998 999 1000", target=54_321)
    assert not solution.complete
    assert worth(solution.solutions[0].expression) == solution.value


@pytest.mark.parametrize(
    ("tiles", "target"), [([25, 50, 75, 100, 3, 6], 952), ([1, 2, 3, 4], 10), ([2, 2], 9), ([7], 7)]
)
def test_the_library_gives_the_sites_solutions(tiles, target):
    expected = [method.expression for method in solve(numbers, tiles=text(tiles), target=target, all=True).solutions]
    assert numbers.find_solutions(iter(tiles), target) == expected != []
    assert [numbers.find_solutions(tiles, target, limit) for limit in (1, 2)] == [expected[:1], expected[:2]]


def test_the_library_takes_tiles_and_targets_beyond_the_sites():
    assert numbers.find_solutions([2_000, 3_000, 5], 6_000_005) == ["3000 * 2000 + 5"]
    with pytest.raises(ValueError, match="at most 8,388,608"):
        numbers.find_solutions([2, 3], 10**15)


@pytest.mark.parametrize(("tiles", "target"), [([], 5), ([0, 1], 5), ([1, 2], 0), ([1, 2], 2.5)])
def test_the_library_refuses_what_is_no_numbers_round(tiles, target):
    with pytest.raises(ValueError, match="positive whole number"):
        numbers.find_solutions(tiles, target)


@pytest.mark.parametrize(("tiles", "limit"), [([1, 2, 3], -1), ([2**64, 2], None)])
def test_the_library_refuses_what_it_would_get_wrong(tiles, limit):
    with pytest.raises(ValueError, match=r"negative|too large"):
        numbers.find_solutions(tiles, 6, limit)
