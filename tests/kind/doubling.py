"""The site's command, with a kind added that has only what is required."""

from dataclasses import dataclass

from puzzlesite import cli, settings  # noqa: F401 (the settings come first, to say where kernels are cached)
from solvers.catalog import KINDS
from solvers.fields import Number
from solvers.kind import Kind

NUMBER = Number("number", "Number", low=0, high=99)


@dataclass(frozen=True)
class Doubled:
    twice: int
    complete: bool = True

    @property
    def summary(self):
        return f"Twice that is {self.twice}."


KINDS["doubling"] = Kind(
    slug="doubling",
    title="Doubling",
    blurb="Twice your number.",
    example={"number": "21"},
    inputs=(NUMBER,),
    parse=lambda params, alphabet: NUMBER.value(params),
    describe=lambda number: {"number": str(number)},
    solve=lambda number, lexicon, budget: Doubled(2 * number),
    reply=Doubled,
)

if __name__ == "__main__":
    cli.main()
