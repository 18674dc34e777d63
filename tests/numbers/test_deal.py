import pytest

from solvers import numbers
from tests.asking import deal, parse

SEEDS = range(25)


@pytest.mark.parametrize("large", range(5))
def test_numbers_have_the_large_count_asked_for_and_can_be_solved(large):
    for seed in SEEDS:
        game = parse(numbers, **deal(numbers, seed=seed, large=large, solvable=True))
        assert (len(game.tiles), sum(tile > 10 for tile in game.tiles)) == (6, large)
        assert game.target in numbers.reachable(game.tiles, 101, 999)
