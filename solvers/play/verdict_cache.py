"""What has been worked out about one game, so that a move pays only for what is new."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import islice

from solvers.kind.goal import Review
from solvers.kind.referee import OUT_OF_TIME, Verdict

MOST_VERDICTS, LONGEST_ANSWER = 3_000, 40


@dataclass
class VerdictCache:
    """The review and verdicts of one puzzle, lexicon and language. It keeps none that ran out of time."""

    review: Review | None = None
    verdicts: dict[str, Verdict] = field(default_factory=dict)  # By the answer, as it was typed.

    def learn(self, verdicts: Mapping[str, Verdict]) -> None:
        if len(self.verdicts) > MOST_VERDICTS:
            self.verdicts = {}
        for answer, verdict in islice(verdicts.items(), MOST_VERDICTS):
            if verdict.code != OUT_OF_TIME and len(answer) <= LONGEST_ANSWER:
                self.verdicts[answer] = verdict
