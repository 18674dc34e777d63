import pytest

from solvers import dominoes
from solvers.dominoes.tile import upright
from solvers.fields import InputError
from tests.asking import deal, parse


@pytest.mark.parametrize(("highest", "most"), [(6, 28), (9, 50), (12, 91), (15, 128), (18, 190)])
def test_a_hand_is_from_one_set_and_can_be_made_to_loop(highest, most):
    for count in [1, 3, 4, 5, 7, 15, most // 2, most - 3, most - 1, most]:
        hand = parse(dominoes, **deal(dominoes, seed=count, set=highest, count=count, loop=True)).tiles
        assert (len(set(map(upright, hand))), max(map(max, hand)) <= highest) == (count, True)
        assert dominoes.can_chain(hand)
    with pytest.raises(InputError, match="No 2 tiles"):
        deal(dominoes, set=highest, count=2, loop=True)
