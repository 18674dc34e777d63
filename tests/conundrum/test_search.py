from solvers import conundrum
from tests.asking import solve, spellings


def test_a_conundrum_can_have_several_answers_when_typed(enable):
    assert spellings(solve(conundrum, enable, letters="education")) == ["auctioned", "cautioned", "education"]
