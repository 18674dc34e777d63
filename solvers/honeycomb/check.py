"""The referee of a honeycomb."""

from solvers.alphabet import Alphabet
from solvers.budget import Budget
from solvers.honeycomb.notation import SHORTEST, Honeycomb
from solvers.honeycomb.search import points
from solvers.kind.referee import Reason, Verdict, as_read, stray_letters, too_short, unknown
from solvers.lexicon import Lexicon
from solvers.messages import gettext, quote


def check(puzzle: Honeycomb, answer: str, lexicon: Lexicon, budget: Budget) -> Verdict:
    word, alphabet = as_read(answer, lexicon), lexicon.alphabet
    reason = (
        stray_letters(word, puzzle.letters, alphabet)
        or too_short(word, SHORTEST, alphabet)
        or _lacks_centre(word, puzzle.centre, alphabet)
        or unknown(word, lexicon)
    )
    if reason:
        return Verdict.against(word, reason)
    folded = alphabet.fold(word)
    return Verdict(True, points(len(folded), set(folded) == set(puzzle.letters)), None, word)


def _lacks_centre(word: str, centre: str, alphabet: Alphabet) -> Reason | None:
    if centre in alphabet.fold(word):
        return None
    message = gettext("{word} does not use the centre letter, {letter}.")
    return Reason("missing_centre", message.format(word=quote(word), letter=alphabet.upper(centre)))
