import pytest

from solvers.alphabet import ENGLISH
from solvers.fields import InputError, Text, Unfinished
from solvers.lexicon.patterns import read_pattern


def read(typed):
    return read_pattern({"pattern": typed}, ENGLISH, Text("pattern", "Pattern"))


@pytest.mark.parametrize("typed", ["c?t??n", "C _ T _ _ N", "c-t--n", "c.t..n", "c–t—n", "ｃ？ｔ？？ｎ", "ç?t??n\n"])
def test_ways_of_typing_one_letter_read_the_same(typed):
    assert read(typed) == "c?t??n"


@pytest.mark.parametrize("typed", ["[^abc]", "[!abc]", "[^a-c]", "[ ^ A, B, C ]", "[^abca]"])
def test_ways_of_typing_a_class_read_the_same(typed):
    assert read(typed) == "[^abc]"


def test_a_class_is_one_of_the_forty_places():
    assert read("[abc]" * 40) == "[abc]" * 40


@pytest.mark.parametrize(
    ("typed", "cause", "is_half_typed"),
    [
        ("c[ao", r"A \[ is not closed", True),
        ("c[a[o]t", r"A \[ is not closed", False),
        ("cao]t", r"A \] has no \[", False),
        ("c[]t", "Put some letters", True),
        ("c[^]t", "Put some letters", True),
        ("c[a?]t", "“\\?” is not a letter", False),
        ("c[z-a]t", "“z-a” runs backwards", False),
        ("c&t", "“&” is not a letter", False),
        ("к?т", "not in the English alphabet", False),
        ("?" * 41, "41 places, and the most is 40", False),
    ],
)
def test_a_bad_pattern_is_told_why(typed, cause, is_half_typed):
    with pytest.raises(InputError, match=cause) as refusal:
        read(typed)
    assert isinstance(refusal.value, Unfinished) == is_half_typed
