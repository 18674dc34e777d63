import pytest

from solvers import numbers
from solvers.fields import InputError, Unfinished
from tests.asking import parse

SIX = "75, 9, 4, 3, 2, 1"


@pytest.mark.parametrize(
    "typed",
    [*(f"{SIX}{sign}684" for sign in (" : ", ":", " = ", " -> ", " => ", " → ", ", Target: ")), f"[{SIX}], 684"],
)
def test_a_target_can_be_pasted_with_the_tiles(typed):
    puzzle = parse(numbers, tiles=typed)
    assert (puzzle.tiles, puzzle.target) == ((75, 9, 4, 3, 2, 1), 684)


def test_two_targets_are_refused_and_none_is_asked_for():
    with pytest.raises(InputError, match="target 684, and the target is also 952"):
        parse(numbers, tiles=f"{SIX} : 684", target=952)
    with pytest.raises(Unfinished, match="Type the target"):
        parse(numbers, tiles=f"{SIX} :")


def test_beside_a_target_a_number_after_a_bracket_is_a_tile():
    assert parse(numbers, tiles="[25, 50], 75", target=75).tiles == (25, 50, 75)
