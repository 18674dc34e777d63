import json

import pytest
from django.core.management import CommandError

from tests.asking import each_kind
from tests.dictionaries.uploading import run


@each_kind()
def test_json_is_the_apis_reply(client, small, kind):
    first = kind.inputs[0].name
    pairs = [f"{name}={text}" for name, text in kind.example.items() if name != first]
    printed = run("solve", kind.slug, kind.example[first], "--json", *pairs)
    assert json.loads(printed) == client.get(f"/api/v1/{kind.slug}", kind.example).json()


@pytest.mark.parametrize(
    ("arguments", "printed"),
    [
        (["letters", "tacs"], "3 words. The longest has 4 letters.|4: cats|3: act cat"),
        (["conundrum", "noitacude"], "The answer is education.|education"),
        (["anagrams", "Dormitory!"], "2 anagrams.|dirty room|dormitory"),
        (
            ["numbers", "100 6 2", "target=602"],
            "602 exactly, for 10 points.|100 × 6 = 600|600 + 2 = 602|100 × 6 + 2 = 602",
        ),
        (["boggle", "ti/e."], "1 word, 1 point.|tie           1  0,0 0,1 1,0"),
        (["dominoes", "1-2 2-3 5-5"], "No loop.|5-5 shares no number with any other tile.|1-2 2-3|Left over: 5-5"),
    ],
)
def test_each_answer_is_printed_under_its_summary(small, arguments, printed):
    assert run("solve", *arguments).splitlines() == printed.split("|")


def test_it_uses_the_sites_dictionaries_and_says_what_it_left_out(small, publish):
    publish("club", "cat act")
    assert "3: act\nAnd 1 more." in run("solve", "letters", "tacs", "dictionary=club", "limit=1")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["sudoku", "1"], "not a kind of puzzle"),
        (["numbers", "25 50"], "target: Type the target"),
        (["numbers", "25", "50", "target=75"], "Put quotes around"),
        (["numbers", "25 50", "traget=75"], "It takes: target, all"),
        (["letters", "cat", "dictionary=nope"], "Choose from: small"),
    ],
)
def test_a_refusal_names_its_cause(small, arguments, cause):
    with pytest.raises(CommandError, match=cause):
        run("solve", *arguments)


def test_with_no_site_it_answers_from_a_built_in_dictionary_and_makes_none(new_site):
    site = new_site()
    arguments = "solve", "conundrum", "roloc", "dictionary=american", "--json"
    with_site = site.run(*arguments).stdout
    for file in site.data.glob("*.sqlite3*"):
        file.unlink()
    assert site.run(*arguments).stdout == with_site
    assert '"color"' in with_site
    refusal = site.run("solve", "letters", "c4t", check=False)
    assert (refusal.returncode, refusal.stdout, len(refusal.stderr.splitlines())) == (1, "", 1)
    assert list(site.data.glob("*.sqlite3*")) == []
