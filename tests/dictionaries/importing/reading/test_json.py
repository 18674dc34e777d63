"""Word lists in JSON, and in the looser forms that people copy out of programs."""

import json

import json5
import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzlesite.dictionaries.importing.reading import json_text
from puzzlesite.dictionaries.wordlist import CannotPublish
from tests.dictionaries.files import words

TEXTS = st.text("ab'\"\\/*,:]} \né")
VALUES = st.recursive(
    TEXTS | st.integers() | st.none(), lambda inner: st.lists(inner) | st.dictionaries(TEXTS, inner), max_leaves=10
)


@pytest.fixture
def as_a_long_file(monkeypatch):
    monkeypatch.setattr(json_text, "LONGEST_JSON5", 0)


@pytest.mark.parametrize(
    "text",
    [
        "const words = ['cat', 'dog',];",
        '[\n"cat", // isn\'t "it"\n"dog", /* ], */\n]',
        "{words: [{word: 'cat', clue: 'it\\'s \"a\" pet: http://x'}, {word: 'dog', clue: \"a, ]\"}]}",
        "{word: 'cat'}\n\n{word: 'dog'}\n",
        '{"word": "cat", "clue": "a\tpet"}\n{"word": "dog", "clue": "another"}',
    ],
)
def test_what_is_usual_in_javascript_is_read_at_any_length(as_a_long_file, text):
    assert words(text) == ["cat", "dog"]


def test_the_rest_of_json5_is_read_too():
    assert words("{level: 0x1F, share: +.5, words: ['c\\x61t', 'd\\\nog']}") == ["cat", "dog"]
    assert words("{word: 'cat', level: 0x1}\n{word: 'dog', level: 0x2}") == ["cat", "dog"]


@given(st.lists(VALUES), st.sampled_from(json5.QuoteStyle))
def test_tightening_changes_no_value(value, style):
    loose = json5.dumps(value, indent=1, ensure_ascii=False, quote_style=style)
    assert json.loads(json_text.tightened(loose)) == value


@pytest.mark.parametrize(
    "text",
    ['["cat",\n"dog",\n"fi', "['cat', /* and\n */ 'dog',\n'fish]", '{"word": "cat"}\n{"word": "dog"}\n{"word" "fish"}'],
)
def test_a_refusal_names_the_damaged_line(text):
    with pytest.raises(CannotPublish, match=r"damaged.* at line 3\."):
        words(text)
