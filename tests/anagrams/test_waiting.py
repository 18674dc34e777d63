import tracemalloc
from unittest.mock import patch

from solvers import anagrams
from solvers.budget import Budget
from tests.asking import solve


def test_a_long_phrase_waits_its_turn_before_it_takes_its_memory(british):
    held = []
    solve(anagrams, british, phrase="dormitory")  # So that loading the kernels is not counted.
    tracemalloc.start()
    try:
        with patch.object(Budget, "wait_for_turn", lambda budget: held.append(tracemalloc.get_traced_memory()[0])):
            solve(anagrams, british, phrase="the quick brown fox jumps over a lazy resident", max_words=2)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert len(held) == 1
    assert held[0] < peak / 3


def test_a_short_phrase_does_not_wait(british):
    with patch.object(Budget, "wait_for_turn") as wait_for_turn:
        solve(anagrams, british, phrase="astronomers")
    assert not wait_for_turn.called
