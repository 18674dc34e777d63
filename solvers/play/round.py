"""One puzzle, what each player has answered, and what that scores."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from solvers.budget import Budget
from solvers.fields import InputError
from solvers.kind import AnyKind, offered
from solvers.kind.referee import OUT_OF_TIME, Reason, Verdict, own_words
from solvers.lexicon import Lexicon
from solvers.messages import gettext
from solvers.play.verdict_cache import VerdictCache

REPEATED, CANCELLED, TOO_LONG = "repeated", "cancelled", "too_long"


@dataclass(frozen=True)
class Seat:
    """One player's part in a round."""

    name: str = ""
    answers: tuple[str, ...] = ()  # As they were typed, the latest last.


@dataclass(frozen=True)
class Result:
    """How one player stands."""

    name: str
    score: int
    verdicts: tuple[Verdict, ...]  # One for each answer.

    @cached_property
    def found(self) -> list[Verdict]:
        return [verdict for verdict in self.verdicts if verdict.valid]

    @property
    def unjudged(self) -> int:
        """How many answers there was no time for. Until there is, the score is only the least that it can be."""
        return sum(verdict.code == OUT_OF_TIME for verdict in self.verdicts)


@dataclass(frozen=True)
class Round:
    kind: AnyKind
    puzzle: Any
    lexicon: Lexicon
    seats: tuple[Seat, ...] = (Seat(),)

    def standing(self, budget: Budget, cache: VerdictCache | None = None) -> tuple[Result, ...]:
        """Each player's result, in the order of their seats."""
        game, cache = offered(self.kind.game), cache or VerdictCache()
        latest = [seat.answers[-1] for seat in self.seats if seat.answers]  # First, since their players are waiting.
        every = latest + [answer for seat in self.seats for answer in seat.answers]
        judged = {answer: known for answer in every if (known := cache.verdicts.get(answer))}
        cache.learn(new := self._judge_all([answer for answer in every if answer not in judged], budget))
        judged |= new
        lists = [list(_counting_once([judged[answer] for answer in seat.answers])) for seat in self.seats]
        if game.cancels:
            lists = _cancelling(lists)
        results = []
        for seat, verdicts in zip(self.seats, lists, strict=True):
            points = [verdict.points for verdict in verdicts]
            score = sum(points) if game.adds_up else max(points, default=0)
            results.append(Result(seat.name, score, tuple(verdicts)))
        return tuple(results)

    def judge(self, typed: str, budget: Budget) -> Verdict:
        """The verdict on one answer, whatever else has been answered."""
        field, game = self.kind.answer, self.kind.game
        check = game.check if game and game.check else offered(self.kind.check)
        try:
            return check(self.puzzle, field.text({field.name: typed}), self.lexicon, budget)
        except InputError as error:
            return Verdict.against("", Reason(TOO_LONG, error.message))

    def discreet(self, verdict: Verdict, typed: str, budget: Budget) -> Verdict:
        """A verdict that does not tell whether the lexicon has a word that the puzzle cannot make.

        The answer is judged again as if all its words were in the lexicon, and any fault that remains is told.
        """
        if verdict.valid or verdict.code == TOO_LONG:
            return verdict
        regardless = replace(self, lexicon=own_words(typed, self.lexicon)).judge(typed, budget)
        return verdict if regardless.valid else regardless

    def _judge_all(self, answers: list[str], budget: Budget) -> dict[str, Verdict]:
        """A verdict on each different answer.

        At first each gets only a glance, which nearly always settles it, so that no costly one can starve the rest.
        """
        no_time = Reason(OUT_OF_TIME, gettext("There was no time to judge this."))
        verdicts = {answer: Verdict.against(answer, no_time) for answer in answers}
        glance = budget.share(0)  # A referee takes its first steps before it asks the time.
        for time_for_each in glance, budget:
            for answer in [answer for answer, verdict in verdicts.items() if verdict.code == OUT_OF_TIME]:
                verdicts[answer] = self.judge(answer, time_for_each)
                if budget.spent:
                    return verdicts
        return verdicts


def _counting_once(verdicts: list[Verdict]) -> Iterator[Verdict]:
    found, again = set(), Reason(REPEATED, gettext("You have that one already."))
    for verdict in verdicts:
        yield Verdict.against(verdict.answer, again) if verdict.valid and verdict.answer in found else verdict
        if verdict.valid:
            found.add(verdict.answer)


def _cancelling(lists: list[list[Verdict]]) -> list[list[Verdict]]:
    finders = Counter(verdict.answer for verdicts in lists for verdict in verdicts if verdict.valid)
    shared = Reason(CANCELLED, gettext("Another player found it too."))

    def ruling(verdict: Verdict) -> Verdict:
        return Verdict.against(verdict.answer, shared) if verdict.valid and finders[verdict.answer] > 1 else verdict

    return [[ruling(verdict) for verdict in verdicts] for verdicts in lists]
