"""From entries to words: what is kept, why the rest is not, and how common each word is."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable
from itertools import islice

from puzzlesite.dictionaries import builtin
from puzzlesite.dictionaries.reading.columns import Entry
from puzzlesite.dictionaries.reading.report import EXAMPLES, Report, Tally
from puzzlesite.dictionaries.wordlist import MOST_WORDS, CannotPublish, WordList, too_many_words
from solvers.alphabet import ALPHABETS, Alphabet, alphabet_of, is_letter, normalize
from solvers.fields import INVISIBLE
from solvers.lexicon import FAMILIAR, RARE

LONGEST_WORD, LONGEST_DEFINITION = 64, 1_000
FOREIGN = "a letter outside the language"
Details = tuple[float | None, str]  # How common, and the definition.
NO_DETAILS: Details = None, ""


def sift(
    entries: Iterable[Entry], language: str, keep_names: bool, report: Report, on_line: Callable[[int], None]
) -> WordList:
    alphabet = alphabet_of(language)
    words: dict[str, Details] = {}
    capitalised = Tally()
    known = set[str]()  # Characters seen to be letters of the language, so that most entries need one quick test.
    foreign = Counter[str]()
    for count, (number, word, weight, definition) in enumerate(entries, 1):
        if count % 100_000 == 0:
            on_line(number)
            if len(words) > MOST_WORDS:
                raise too_many_words()
        if not (known.issuperset(word) and 1 < len(word) <= LONGEST_WORD):
            word = INVISIBLE.sub("", normalize(word[: 10 * LONGEST_WORD])).strip()
            if fault := why_not_a_word(word, alphabet):
                report.leave_out(fault, number, word)
                foreign.update(word if fault == FOREIGN and len(foreign) < 1_000 else "")
                continue
            known.update(filter(str.isalpha, word))
        if word in ("TRUE", "FALSE"):  # A spreadsheet's doing, not a name.
            word = word.lower()
        details = NO_DETAILS if weight is None and not definition else (weight, definition)
        if word in words:
            report.leave_out("a repeat", number, word)
            details = _merged(words[word], details)
        elif not word.islower() and word != word.lower():
            capitalised.count += 1
            if len(capitalised.examples) < EXAMPLES:
                capitalised.examples.append(report.example(number, word))
        words[word] = details

    if report.left_out.get(FOREIGN, Tally()).count > len(words):
        raise _wrong_language(alphabet, foreign, report)
    if capitalised.count:
        words = _settle_capitals(words, capitalised, alphabet, keep_names, report)
    if not words:
        reasons = "".join(f" Left out, {reason}: {tally}." for reason, tally in report.left_out.items())
        raise CannotPublish(f"The file has no words.{reasons or ' It is empty.'}")
    report.kept, report.first_words = len(words), list(islice(words, 2 * EXAMPLES))
    definitions = {word: _tidy(definition) for word, (_, definition) in words.items() if definition}
    kept = WordList(language, _ranks(words, alphabet, report), definitions)
    kept.check_size()
    return kept


def why_not_a_word(entry: str, alphabet: Alphabet) -> str:
    """The reason that a normalized entry cannot be played, or nothing."""
    if any(map(str.isdigit, entry)):
        return "a digit"
    if any(mark in entry for mark in "'’ʼ`"):
        return "an apostrophe"
    if len(entry.split()) > 1:
        return "a space"
    if any(unicodedata.category(character) == "Pd" for character in entry):
        return "a hyphen"
    if not all(map(is_letter, entry)):
        return "damaged text" if "\ufffd" in entry else "punctuation or a symbol"
    if not all(map(alphabet.accepts, folded := alphabet.fold(entry))):
        return FOREIGN
    if min(len(entry), len(folded)) < 2:
        return "one letter"
    return f"over {LONGEST_WORD} letters" if len(entry) > LONGEST_WORD else ""


def _merged(first: Details, second: Details) -> Details:
    weight = max((weight for weight in (first[0], second[0]) if weight is not None), default=None)
    is_new = second[1] not in first[1] and len(first[1]) < LONGEST_DEFINITION
    return weight, "; ".join(filter(None, [first[1], second[1]])) if is_new else first[1]


def _tidy(definition: str) -> str:
    text = "".join(filter(str.isprintable, " ".join(definition.split())))
    return text if len(text) <= LONGEST_DEFINITION else text[: LONGEST_DEFINITION - 1] + "…"


def _settle_capitals(
    words: dict[str, Details], capitalised: Tally, alphabet: Alphabet, keep_names: bool, report: Report
) -> dict[str, Details]:
    if alphabet.language == "de" or 2 * capitalised.count > len(words):
        why = "German nouns have them" if alphabet.language == "de" else "most entries have them"
        report.notes.append(f"Capitals were lowered and do not mark names, since {why}.")
        lowered: dict[str, Details] = {}
        for word, details in words.items():
            word = alphabet.lower(word)
            lowered[word] = _merged(lowered[word], details) if word in lowered else details
        if repeats := len(words) - len(lowered):
            report.left_out["a repeat but for its capitals"] = Tally(repeats)
        return lowered
    if not keep_names:
        report.left_out["a name (it has a capital)"] = capitalised
        for name in [word for word in words if not word.islower() and word != word.lower()]:
            del words[name]
    return words


def _wrong_language(alphabet: Alphabet, seen: Counter[str], report: Report) -> CannotPublish:
    def fit(other: Alphabet) -> int:
        return sum(count for character, count in seen.items() if other.fold(character) in other.letters)

    best = max(ALPHABETS.values(), key=fit)
    advice = f"{best.name} ({best.language})" if 2 * fit(best) > seen.total() else "“other”"
    examples = ", ".join(report.left_out[FOREIGN].examples[:3])
    return CannotPublish(
        f"Most of the list is not in the {alphabet.name} alphabet: {examples}. "
        f"Choose its language, perhaps {advice}, or another encoding."
    )


def _ranks(words: dict[str, Details], alphabet: Alphabet, report: Report) -> dict[str, int]:
    weights = Counter(weight for weight, _ in words.values() if weight is not None)
    if len(weights) > 1:
        # Words with equal counts share the last of their places, so that a long tail of ones is rare.
        rank_of: dict[float | None, int] = {}
        place = 0
        for weight in sorted(weights, reverse=True):
            rank_of[weight] = place = place + weights[weight]
        return {word: rank_of.get(weight, max(place + 1, RARE)) for word, (weight, _) in words.items()}
    if alphabet.language != "en":
        return dict.fromkeys(words, FAMILIAR)
    report.notes.append("With no counts, commonness comes from the built-in English lists.")
    borrowed = builtin.english_ranks()
    return {word: borrowed.get(word) or borrowed.get(alphabet.fold(word), RARE) for word in words}
