from unittest.mock import patch

from solvers import letters
from solvers.budget import Budget
from tests.asking import solve


def test_a_long_page_gives_way_as_it_is_listed(british):
    with patch.object(Budget, "give_way") as give_way:
        assert len(solve(letters, british, letters="aeioustrnlcdmp??", limit=2_500).words) == 2_500
    assert give_way.call_count == 10
