import hashlib

import pytest

from solvers.alphabet import ALPHABETS, FOLDINGS, MOST_LETTERS, alphabet_of


@pytest.mark.parametrize(
    ("language", "spelling", "played"),
    [
        ("en", "Naïve CAFÉ", "naive cafe"),
        ("en", "ＣＡＴ smørrebrød İ", "cat smorrebrod i"),
        ("fr", "cœur Æther me\u0300re garçon", "coeur aether mere garcon"),
        ("it", "città", "citta"),
        ("nl", "ĳs één", "ijs een"),
        ("pt", "Coração", "coraçao"),
        ("de", "Straße BÄR ba\u0308r Café STRAẞE", "strasse bär bär cafe strasse"),
        ("es", "Añadió pingüino", "añadio pinguino"),
        ("pl", "ZAŻÓŁĆ gęślą jaźń", "zażółć gęślą jaźń"),
        ("sv", "Smörgås idé ÄR", "smörgås ide är"),
        ("tr", "ILIK İLİK Işık kâğıt", "ılık ilik ışık kağıt"),
        ("el", "ΛΌΓΟΣ λόγος προϊόν ΐ", "λογοσ λογοσ προιον ι"),
        ("ru", "Ёлка МОЙ мои\u0306", "елка мой мой"),
        ("uk", "ҐАНОК їжа Є й", "ґанок їжа є й"),
        ("fi", "PÄIVÄ É ß", "päivä é ß"),
        ("pt-BR", "ç ã", "ç a"),
    ],
)
def test_each_language_folds_by_its_own_rules(language, spelling, played):
    assert alphabet_of(language).fold(spelling) == played


@pytest.mark.parametrize("alphabet", ALPHABETS.values(), ids=ALPHABETS)
def test_a_letter_folds_to_itself_in_either_case(alphabet):
    assert len(set(alphabet.letters)) == len(alphabet.letters) <= MOST_LETTERS
    assert alphabet.fold(alphabet.letters) == alphabet.fold(alphabet.upper(alphabet.letters)) == alphabet.letters


def test_a_released_folding_never_changes():
    """Links rest on it. To fold differently, add a version."""
    text = " ".join(map(chr, [*range(0x20, 0x530), *range(0x5D0, 0x5EB), *range(0x1E00, 0x1F00)]))
    rules = [(tag, alphabet.letters, alphabet.fold(text)) for tag, alphabet in sorted(FOLDINGS[1].items())]
    assert hashlib.sha256(ascii(rules).encode()).hexdigest()[:16] == "d7b5ec1a359798b9"
