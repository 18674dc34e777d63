"""The referee of a numbers round. It parses the working, and never evaluates text as code."""

import re
from collections import Counter
from dataclasses import dataclass

from solvers.budget import Budget
from solvers.fields import Text, check_length
from solvers.kind.referee import Reason, Verdict
from solvers.lexicon import Lexicon
from solvers.messages import gettext, gettext_lazy, quote
from solvers.numbers.notation import Numbers, points, pretty
from solvers.numbers.steps import ways_to_cut

LONGEST = 500
ANSWER = Text(
    "answer",
    gettext_lazy("Your working"),
    gettext_lazy("One expression, or steps between commas: 100x6=600, 600+2=602."),
)

SPELLINGS = str.maketrans("xX×·∙÷:−–—[{]}", "*****//---(())")
PRECEDENCE = {"+": 1, "-": 1, "*": 2, "/": 2}


@dataclass(frozen=True)
class NumbersVerdict(Verdict):
    value: int | None = None
    away: int | None = None

    @property
    def summary(self) -> str:
        if self.reason:
            return self.reason.message
        if not self.away:
            message = gettext("{working} makes {value}, the target, for {points} points.")
        else:
            message = gettext("{working} makes {value}, {away:,} away, for {points} points.")
        working = self.answer.removesuffix(f" = {self.value}")
        return message.format(working=working, value=self.value, away=self.away, points=self.points)


class Foul(Exception):
    """A working breaks a rule, or cannot be read."""

    def __init__(self, code: str, message: str) -> None:
        self.reason = Reason(code, message)


def check(puzzle: Numbers, answer: str, lexicon: Lexicon, budget: Budget) -> NumbersVerdict:
    check_length(ANSWER.name, answer, LONGEST)
    verdicts = [_judge(steps, puzzle) for steps in ways_to_cut(answer)]
    return next((verdict for verdict in verdicts if verdict.valid), verdicts[0])


def _judge(steps: list[str], puzzle: Numbers) -> NumbersVerdict:
    lines = [step.translate(SPELLINGS) for step in steps]
    text = pretty(", ".join(lines))
    pool = Pool(puzzle.tiles)
    try:
        for line in lines or [""]:
            value = pool.work(line)
    except Foul as foul:
        return NumbersVerdict.against(text, foul.reason)
    away = abs(value - puzzle.target)
    return NumbersVerdict(True, points(away), None, text, value, away)


class Pool:
    """The tiles not yet used, and the results of earlier steps."""

    def __init__(self, tiles: tuple[int, ...]) -> None:
        self.free = Counter(tiles)
        self.step = ""

    def work(self, line: str) -> int:
        """Play one line. Each `=` states the value so far, and the sum may run on from it: `4*5=20+1=21`."""
        self.step = quote(pretty(line))
        sides = [re.findall(r"[0-9]+|\S", side) for side in line.removesuffix("=").split("=")]
        if len(sides) == 2 and len(sides[0]) == 1:
            sides.reverse()
        value = self._evaluate(sides[0])
        for side in sides[1:]:
            if not side or not _is_number(side[0]):
                raise self._unreadable(gettext("{step} cannot be read: a number should follow the =."))
            if int(side[0]) != value:
                message = gettext("{step} is miscalculated: it makes {value}, not {stated}.")
                raise Foul("miscalculated", message.format(step=self.step, value=value, stated=side[0]))
            value = self._evaluate(side)
        return value

    def _evaluate(self, tokens: list[str]) -> int:
        """The value of an expression, whose numbers are taken from the pool and whose result goes back in.

        This is the shunting-yard method, with the whole in one more pair of brackets.
        """
        values: list[int] = []
        waiting: list[str] = []
        wants_number = True
        for token in ["(", *tokens, ")"]:
            self._check_place(token, wants_number)
            if not wants_number:
                sign = "*" if token == "(" else token  # As in 3(4+5).
                while waiting and PRECEDENCE.get(waiting[-1], -1) >= PRECEDENCE.get(sign, 0):
                    right, left = values.pop(), values.pop()
                    values.append(self._apply(left, waiting.pop(), right))
                if not waiting:
                    raise self._unreadable(gettext("{step} cannot be read: a bracket closes that never opened."))
                if sign == ")":
                    waiting.pop()
                else:
                    waiting.append(sign)
            if token == "(":
                waiting.append(token)
            elif _is_number(token):
                values.append(self._take(int(token)))
            wants_number = token in "+-*/("
        if waiting:
            raise self._unreadable(gettext("{step} cannot be read: a bracket is left open."))
        self.free[values[0]] += 1
        return values[0]

    def _check_place(self, token: str, wants_number: bool) -> None:
        if _is_number(token):
            if not wants_number:
                message = gettext("{step} cannot be read: a sign is missing before {number}.")
                raise self._unreadable(message, number=token)
        elif token not in "+-*/()":
            message = gettext("{step} cannot be read: {text} is not a number or one of + − × ÷.")
            raise self._unreadable(message, text=quote(token))
        elif wants_number and token != "(":
            raise self._unreadable(gettext("{step} cannot be read: a number is missing."))

    def _take(self, number: int) -> int:
        if number not in self.free:
            message = gettext("In {step}, {number} is neither a tile nor the result of an earlier step.")
            raise Foul("not_a_tile", message.format(step=self.step, number=number))
        if not self.free[number]:
            message = gettext("In {step}, {number} is used once too often.")
            raise Foul("tile_reused", message.format(step=self.step, number=number))
        self.free[number] -= 1
        return number

    def _apply(self, left: int, sign: str, right: int) -> int:
        if sign == "/" and left % right:
            message = gettext("{left} ÷ {right} is a fraction. Every step must be a whole number.")
            raise Foul("fraction", message.format(left=left, right=right))
        if sign == "-" and left <= right:
            message = gettext("{left} − {right} is not above zero. Every step must be positive.")
            raise Foul("not_positive", message.format(left=left, right=right))
        return {"+": left + right, "-": left - right, "*": left * right, "/": left // right}[sign]

    def _unreadable(self, message: str, **values: str) -> Foul:
        return Foul("syntax", message.format(step=self.step, **values))


def _is_number(token: str) -> bool:
    return token.isascii() and token.isdigit()
