"""The referee of a numbers round. It parses the working, and never evaluates text as code."""

import re
from collections import Counter
from dataclasses import dataclass

from solvers.budget import Budget
from solvers.fields import Text, counted, quote
from solvers.kind.referee import Reason, Verdict
from solvers.lexicon import Lexicon
from solvers.numbers.notation import Numbers, points, pretty

LONGEST = 500
ANSWER = Text("answer", "Your working", "One expression, or steps between commas: 100x6=600, 600+2=602.")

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
        distance = f"{self.away:,} away" if self.away else "the target"
        return f"{self.answer} makes {self.value}, {distance}, for {counted(self.points, 'point')}."


class Foul(Exception):
    def __init__(self, code: str, message: str) -> None:
        self.reason = Reason(code, message)


def check(puzzle: Numbers, answer: str, lexicon: Lexicon, budget: Budget) -> NumbersVerdict:
    if len(answer) > LONGEST:
        raise ANSWER.error(f"That is {len(answer):,} characters, and the most is {LONGEST}.")
    lines = [line for line in map(str.strip, re.split(r"[\n\r,;]", answer.translate(SPELLINGS))) if line]
    text = pretty(", ".join(lines))
    pool = Pool(puzzle.tiles)
    try:
        value = [pool.work(line) for line in lines or [""]][-1]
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
                raise self._syntax("a number should follow the =")
            if int(side[0]) != value:
                raise Foul("miscalculated", f"{self.step} is miscalculated: it makes {value}, not {side[0]}.")
            value = self._evaluate(side)
        return value

    def _evaluate(self, tokens: list[str]) -> int:
        """The shunting-yard method, with the whole in one more pair of brackets."""
        values: list[int] = []
        waiting: list[str] = []
        wants_number = True
        for token in ["(", *tokens, ")"]:
            opens = token == "(" or _is_number(token)
            if not opens and token not in "+-*/)":
                raise self._syntax(f"{quote(token)} is not a number or one of + − × ÷")
            if opens != wants_number and token != "(":
                raise self._syntax("a number is missing" if wants_number else f"a sign is missing before {token}")
            if not wants_number:
                sign = "*" if opens else token  # As in 3(4+5).
                while waiting and PRECEDENCE.get(waiting[-1], -1) >= PRECEDENCE.get(sign, 0):
                    values[-2:] = [self._apply(values[-2], waiting.pop(), values[-1])]
                if not waiting:
                    raise self._syntax("a bracket closes that never opened")
                waiting = waiting[:-1] if sign == ")" else [*waiting, sign]
            if token == "(":
                waiting.append(token)
            elif opens:
                values.append(self._take(int(token)))
            wants_number = token in "+-*/("
        if waiting:
            raise self._syntax("a bracket is left open")
        self.free[values[0]] += 1
        return values[0]

    def _take(self, number: int) -> int:
        if number not in self.free:
            raise Foul("not_a_tile", f"In {self.step}, {number} is neither a tile nor the result of an earlier step.")
        if not self.free[number]:
            raise Foul("tile_reused", f"In {self.step}, {number} is used once too often.")
        self.free[number] -= 1
        return number

    def _apply(self, left: int, sign: str, right: int) -> int:
        if sign == "/" and left % right:
            raise Foul("fraction", f"{left} ÷ {right} is a fraction. Every step must be a whole number.")
        if sign == "-" and left <= right:
            raise Foul("not_positive", f"{left} − {right} is not above zero. Every step must be positive.")
        return {"+": left + right, "-": left - right, "*": left * right, "/": left // right}[sign]

    def _syntax(self, what: str) -> Foul:
        return Foul("syntax", f"{self.step} cannot be read: {what}.")


def _is_number(token: str) -> bool:
    return token.isascii() and token.isdigit()
