"""New word lists out of existing ones."""

import re
from dataclasses import replace
from itertools import islice

from puzzlesite.dictionaries import builtin
from puzzlesite.dictionaries.reading.report import EXAMPLES, Report
from puzzlesite.dictionaries.reading.sifting import why_not_a_word
from puzzlesite.dictionaries.wordlist import CannotPublish, WordList
from solvers.alphabet import normalize
from solvers.lexicon import FAMILIAR
from solvers.messages import gettext, later

OPERATIONS = {
    "union": later("Union: the words in either"),
    "intersection": later("Intersection: the words in both"),
    "difference": later("Difference: the words in the first but not the second"),
}


def edit(words: WordList, add: str, remove: str) -> tuple[WordList, Report]:
    """Add and remove entries, typed on lines or between commas. An entry in capitals throughout is lowered."""
    report = Report(words.language, unit="entry")
    ranks, alphabet = dict(words.ranks), words.alphabet
    for number, entry in _entries(remove, words):
        spelling = entry if entry in ranks else alphabet.lower(entry)
        if ranks.pop(spelling, None) is None:
            report.leave_out(gettext("not there to remove"), number, entry)
    usual = builtin.english_ranks() if alphabet.language == "en" else {}
    for number, entry in _entries(add, words):
        if fault := gettext("there already") if entry in ranks else why_not_a_word(entry, alphabet):
            report.leave_out(fault, number, entry)
        else:
            ranks[entry] = usual.get(alphabet.fold(entry), FAMILIAR)
    return _finished(words, ranks, words.definitions, report)


def combine(first: WordList, second: WordList, operation: str) -> tuple[WordList, Report]:
    """Spellings that fold alike are the same word. Where both lists have one, the first's rank and definition stand."""
    if operation == "union":
        ranks = second.ranks | first.ranks
    else:
        fold = first.alphabet.fold
        in_second, wanted = set(map(fold, second.ranks)), operation == "intersection"
        ranks = {word: rank for word, rank in first.ranks.items() if (fold(word) in in_second) == wanted}
    return _finished(first, ranks, second.definitions | first.definitions, Report(first.language))


def _entries(text: str, words: WordList) -> list[tuple[int, str]]:
    entries = filter(None, map(str.strip, re.split(r"[\n\r,;\t]", normalize(text))))
    return [(n, words.alphabet.lower(entry) if entry.isupper() else entry) for n, entry in enumerate(entries, 1)]


def _finished(
    parent: WordList, ranks: dict[str, int], meanings: dict[str, str], report: Report
) -> tuple[WordList, Report]:
    """The new list keeps its parent's language and folding, by which its words were chosen."""
    if not ranks:
        raise CannotPublish(gettext("That would leave no words."))
    words = replace(parent, ranks=ranks, definitions={word: text for word, text in meanings.items() if word in ranks})
    words.check_size()
    report.kept, report.first_words = len(ranks), list(islice(ranks, 2 * EXAMPLES))
    return words, report
