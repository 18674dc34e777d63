"""Moves in any order on honest deals, with picks and the computer. Each review is scored again from the rules."""

from collections import Counter
from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st

from solvers import letters, numbers
from solvers.catalog import KINDS
from solvers.fields import InputError
from solvers.kind.skill import SKILLS
from solvers.play.match import COMPUTER
from tests.asking import check, solve, spellings
from tests.play.matches import at, lobby

MOVES = [
    "next",
    "next",
    "picked",
    "picked",
    "answered",
    "answered",
    "done",
    "called",
    "hurried",
    "without",
    "at",
    "rematch",
]
moves = st.lists(st.tuples(st.sampled_from(MOVES), st.integers(0, 3), st.integers(0, 40)), min_size=20, max_size=60)


def some_answer(contest, which, words):
    if contest.kind == "letters":
        answers = ["zzz", *spellings(solve(letters, words, **contest.params))[:9]]
        return answers[which % len(answers)]
    near = contest.params | {"target": int(contest.params["target"]) + which % 12}
    return solve(numbers, **near).solutions[0].expression


def points_by_the_rules(contest, words):
    module, valid = {"letters": letters, "numbers": numbers}[contest.kind], {}
    for seat, submission in contest.entries.items():
        for ruling in submission.rulings:
            if (verdict := check(module, ruling.answer, words, **contest.params)).valid:
                valid[seat] = (len(ruling.answer) if module is letters else -verdict.away), verdict.points
    return +Counter({seat: points for seat, (merit, points) in valid.items() if merit == max(valid.values())[0]})


def test_scores_follow_the_rules_with_picks_and_the_computer(british):
    reached = Counter()

    @given(moves, st.sampled_from(list(SKILLS)), st.integers(1, 3))
    def play(moves, level, players):
        match = lobby("letters", "numbers", "numbers", "letters", players=players, picking=True, computer=level)
        now, scores = 0, Counter()
        for turn, (move, seat, which) in enumerate(moves):
            now += which * (move == "at")
            before, setting = match, at(now, KINDS, british, turn)
            details = [seat] if move in ("done", "without") else []
            if move == "picked":
                details = [seat, ["v", "c", "ccc", "vv", "2", "4"][which % 6]]
            if move == "answered":
                details = [seat, some_answer(match.contest, which, british) if match.phase == "playing" else "a"]
            with suppress(InputError):
                match = getattr(match, move)(*details, setting)
                reached[move] += 1
                assert move != "picked" or seat == before.contest.picker != COMPUTER
            if match.phase == "lobby":
                scores.clear()
            if match.phase == "review" and before.phase != "review":
                scores += (gained := points_by_the_rules(match.contest, british))
                reached.update("computer" if seat == COMPUTER else "person" for seat in gained)
            if match.phase == "playing" and (rack := match.contest.params.get("letters")):
                assert (len(rack), 3 <= sum(map(rack.count, "aeiou")) <= 5) == (9, True)
            assert match.scores == {seat: scores[seat] for seat in match.players}

    play()
    assert reached.keys() >= {"computer", "person", "picked", "without", "at"}
