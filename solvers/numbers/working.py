"""A calculation as a tree: how it is written, and when two are the same."""

from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from math import prod

# A sum or a product with its brackets forgotten: (value, "+" or "*", what goes in, what comes out). A tile is
# (value, "", (), ()).
Form = tuple[int, str, tuple["Form", ...], tuple["Form", ...]]

FAMILY = {"+": "+", "-": "+", "*": "*", "/": "*", "": ""}


@dataclass(frozen=True, eq=False)
class Working:
    value: int
    sign: str = ""  # A tile has no sign and no operands.
    operands: tuple["Working", ...] = ()
    tiles_used: int = 1
    largest_step: int = 0

    @classmethod
    def joining(cls, value: int, sign: str, one: "Working", other: "Working") -> "Working":
        """The working that joins two others by one step.

        The larger operand goes first. In a sum or a product, one that the step can carry on without brackets does.
        """

        def lead(operand: Working) -> tuple[bool, bool, int]:
            free = sign in "+*"
            return free and FAMILY[operand.sign] == sign, free and bool(operand.sign), operand.value

        operands = (one, other) if lead(one) >= lead(other) else (other, one)
        largest = max(value, one.largest_step, other.largest_step)
        return cls(value, sign, operands, one.tiles_used + other.tiles_used, largest)

    @cached_property
    def expression(self) -> str:
        """The working on one line, with only the brackets that change its value."""
        if not self.sign:
            return str(self.value)
        texts = []
        for place, operand in enumerate(self.operands):
            binds_looser = FAMILY[operand.sign] == "+" and FAMILY[self.sign] == "*"
            taken_whole = place == 1 and self.sign in "-/" and FAMILY[operand.sign] == FAMILY[self.sign]
            texts.append(f"({operand.expression})" if binds_looser or taken_whole else operand.expression)
        return f" {self.sign} ".join(texts)

    @property
    def steps(self) -> tuple[str, ...]:
        if not self.sign:
            return ()
        first, second = self.operands
        return *first.steps, *second.steps, f"{first.value} {self.sign} {second.value} = {self.value}"

    @cached_property
    def difficulty(self) -> tuple[int, int, int, str]:
        """A key that sorts the simplest first: fewest tiles, then the smallest largest step. The rest settles ties."""
        return self.tiles_used, self.largest_step, len(self.expression), self.expression

    @cached_property
    def form(self) -> Form:
        """A key that is equal for workings that differ only in the order or bracketing of a sum or a product."""
        family, sides = FAMILY[self.sign], (list[Form](), list[Form]())
        for place, operand in enumerate(self.operands):
            inverted = place == 1 and self.sign in "-/"
            _, its_family, ins, outs = operand.form
            sides[inverted].extend(ins if its_family == family else [operand.form])
            sides[not inverted].extend(outs if its_family == family else [])
        return self.value, family, tuple(sorted(sides[0])), tuple(sorted(sides[1]))

    @property
    def is_padded(self) -> bool:
        """Whether some of its terms come to nothing together, as in `× 5 ÷ 5` or `+ 3 + 2 − 5`."""
        _, family, ins, outs = self.form
        total = sum if family == "+" else prod
        for some_in in (some for size in range(1, len(ins)) for some in combinations(ins, size)):
            amount = total(form[0] for form in some_in)
            for size in range(1, len(outs) + 1):
                if any(total(form[0] for form in some_out) == amount for some_out in combinations(outs, size)):
                    return True
        return False
