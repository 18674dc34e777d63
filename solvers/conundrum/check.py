"""The referee of a conundrum."""

from solvers.budget import Budget
from solvers.conundrum.notation import Conundrum
from solvers.kind.referee import Verdict, as_read, missing_letters, unknown, unused_letters
from solvers.lexicon import Lexicon

POINTS = 10


def check(puzzle: Conundrum, answer: str, lexicon: Lexicon, budget: Budget) -> Verdict:
    word, rack, alphabet = as_read(answer, lexicon), puzzle.rack, lexicon.alphabet
    reason = missing_letters(word, rack, alphabet) or unused_letters(word, rack, alphabet) or unknown(word, lexicon)
    return Verdict.against(word, reason) if reason else Verdict(True, POINTS, None, word)
