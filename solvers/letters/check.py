"""The referee of a letters round."""

from solvers.budget import Budget
from solvers.kind.referee import Reason, Verdict, as_read, missing_letters, too_short, unknown
from solvers.letters.notation import Letters
from solvers.letters.search import points
from solvers.lexicon import Lexicon
from solvers.lexicon.rack import words_in
from solvers.messages import gettext, quote


def check(puzzle: Letters, answer: str, lexicon: Lexicon, budget: Budget) -> Verdict:
    word, alphabet = as_read(answer, lexicon), lexicon.alphabet
    reason = (
        missing_letters(word, puzzle.rack, alphabet)
        or too_short(word, puzzle.min_length, alphabet)
        or unknown(word, lexicon)
        or _off_pattern(word, puzzle.pattern, lexicon)
    )
    if reason:
        return Verdict.against(word, reason)
    return Verdict(True, points(len(alphabet.fold(word)), puzzle.rack), None, word)


def _off_pattern(word: str, pattern: str, lexicon: Lexicon) -> Reason | None:
    letters = lexicon.alphabet.fold(word)
    if not pattern or lexicon.number_of(word) in words_in(letters, lexicon, len(letters), pattern):
        return None
    message = gettext("{word} does not fit the pattern {pattern}.")
    return Reason("wrong_pattern", message.format(word=quote(word), pattern=quote(pattern)))
