import re
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers.alphabet import ENGLISH
from solvers.fields import InputError
from solvers.sheets.entries import read_entries
from tests import fuzzing


def read(text, **options):
    entries, notes = read_entries({"words": text}, ENGLISH, **options)
    return [entry.written for entry in entries], notes


@pytest.mark.parametrize(
    "label",
    [
        "{n}.",
        "{n}. ",
        "{n})",
        "({n}) ",
        "{n}: ",
        "{n} – ",
        "{n} - ",
        "{n} ",
        "{n}.\t",
        "{a}) ",
        "{a}. ",
        "{a} – ",
        "• ",
        "- ",
    ],
)
@pytest.mark.parametrize("between", ["\n", "\r\n\r\n", ", ", " "])
def test_a_list_reads_the_same_however_it_is_numbered(label, between):
    words = ["apple", "ice cream", "a lot", "x-ray"]
    text = between.join(label.format(n=place + 9, a="abcd"[place]) + word for place, word in enumerate(words))
    assert read(text) == (words, [])


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("its\nit's\nNO", ["its", "it's", "NO"]),
        ("1.fig\n2) pear\n3: plum\n4 – kiwi\nice cream\nit's", ["fig", "pear", "plum", "kiwi", "ice cream", "it's"]),
        ("cat dog hen", ["cat", "dog", "hen"]),
        ("cat dog hen\nfox owl pig", ["cat", "dog", "hen", "fox", "owl", "pig"]),
        ("cat dog hen\npig cow", ["cat", "dog", "hen", "pig", "cow"]),
        ("1. in front of\n2. once upon a time\n3. cat", ["in front of", "once upon a time", "cat"]),
        ("accident(ally)\nknight (night)\nsee - sea", ["accident", "accidentally", "knight", "night", "see", "sea"]),
        ("cat, a.m., and hen", ["cat", "a.m.", "hen"]),
        ("cat, dog, hen and pig", ["cat", "dog", "hen", "pig"]),
        ("1. cat 2. fish and chips", ["cat", "fish and chips"]),
        ("sit → sitting\nrun → running", ["sit", "sitting", "run", "running"]),
        ("because ____ ____\nfriend ____ ____", ["because", "friend"]),
        ("List\nGroup\nWord", ["List", "Group", "Word"]),
        ("spelling\nshopping list", ["spelling", "shopping list"]),
        ("apple 1\nbanana 2", ["apple", "banana"]),
        ("1.\tapple\t6.\tpear\n2.\tfig\t7.\tplum", ["apple", "pear", "fig", "plum"]),
        ("cat\tdog\nhen\tfox", ["cat", "dog", "hen", "fox"]),
        ("\ufeff“cat”; dog.", ["cat", "dog"]),
        ("iv. T-shirt\nv. Mr. Fox", ["T-shirt", "Mr. Fox"]),
    ],
)
def test_lines_commas_and_spaces_part_entries_but_not_phrases(text, words):
    assert read(text) == (words, [])


@pytest.mark.parametrize(
    ("line", "note"),
    [
        ("I", "“I” is left out, as a word has from 2 to 30 letters."),
        ("r2d2", "“r2d2” is left out, as “2” is not a letter."),
        ("дом", "“дом” is left out, as “д” is not in the English alphabet."),
        ("{word}", "“{word}” is left out, as “{” is not a letter."),
        ("cat", "“cat” is in the list twice, and is used once."),
        ("Week 3 spellings", "“Week 3 spellings” is taken for a heading."),
        *(
            (heading, f"“{heading}” is taken for a heading.")
            for heading in ("Spellings", "Spelling List", "Spellings w/c 12th Jan", "Red group")
        ),
        ("Animals:", "“Animals” is taken for a heading."),
    ],
)
def test_whatever_is_not_used_is_named(line, note):
    assert read(f"{line}\ncat\ndog") == (["cat", "dog"], [note])


def test_a_guess_at_a_phrase_or_a_heading_is_told():
    words, notes = read("in front of\nas well as\nice cream")
    assert (words, len(notes)) == (["in front of", "as well as", "ice cream"], 2)
    words, notes = read("Week 4: the suffix -ly\n1. sadly\n2. madly\n3. badly\nTest on Friday!")
    assert (words, len(notes)) == (["sadly", "madly", "badly"], 2)
    assert read("Animals: cat, dog, hen", wants_clues=True) == (
        ["cat", "dog", "hen"],
        ["“Animals” is taken for a heading."],
    )


@pytest.mark.parametrize("start", ["1. cat\n2. dog\n3. hen", "cat\ndog\nhen"])
@pytest.mark.parametrize(
    ("heading", "more"),
    [("Challenge words", ["ache", "yacht"]), ("Extra", ["ache", "yacht"]), ("Bonus word", ["ache"])],
)
def test_the_words_after_a_heading_are_kept(start, heading, more):
    words, notes = read(f"{start}\n{heading}: {', '.join(more)}")
    assert (words, notes) == (["cat", "dog", "hen", *more], [f"“{heading}” is taken for a heading."])


@pytest.mark.parametrize("line", ["2. friend (She is my friend.)", "friend. She is my friend."])
def test_a_sentence_that_uses_its_word_is_a_clue_with_a_gap(line):
    (entry, _), _ = read_entries({"words": f"{line}\nowl"}, ENGLISH, wants_clues=True)
    assert entry == ("friend", "friend", "She is my ____.")


@pytest.mark.parametrize(
    "line", ["otter - it swims, and dives", "otter: a swimmer, with fur", "otter\tIt swims, and eats fish"]
)
def test_a_clue_never_becomes_words(line):
    words, (note,) = read(f"{line}\nowl")
    assert (words, "is taken for a clue to “otter”" in note) == (["otter", "owl"], True)


@pytest.mark.parametrize("sign", ["=", " = ", ": ", " – ", "\t"])
def test_a_clue_follows_its_word_after_any_usual_sign(sign):
    (entry,), _ = read_entries({"words": f"1. ice cream{sign}Cold, sweet and 99p\n"}, ENGLISH, wants_clues=True)
    assert entry == ("ice cream", "icecream", "Cold, sweet and 99p")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1. 2.", "Type some"),
        ("I", "“I” is left out"),
        (",".join(a + b for a in "abcdefgh" for b in "abcdefgh"), "64 words"),
    ],
)
def test_a_list_that_cannot_be_used_is_told_why(text, message):
    with pytest.raises(InputError, match=message):
        read(text)


@given(st.lists(fuzzing.text | st.sampled_from(["cat", "Red group", "go. I go home", "Bonus word:"])), st.booleans())
def test_any_text_gives_entries_that_tiles_can_spell_or_is_refused(lines, wants_clues):
    with suppress(InputError):
        entries, _ = read_entries({"words": "\n".join(lines)}, ENGLISH, wants_clues)
        assert all(re.fullmatch("[a-z]{2,30}", entry.tiles) for entry in entries)
