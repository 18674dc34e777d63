import re
from itertools import permutations

import pytest

from puzzlesite.dictionaries.importing import publishing
from puzzlesite.dictionaries.models import Dictionary
from puzzlesite.dictionaries.wordlist import WordList
from puzzlesite.web import admission


def test_a_word_is_looked_up_in_every_dictionary(client, small, publish):
    publish("french", "chat", "fr", source="A club", licence="CC0")
    page = client.get("/dictionaries/?word=CATS").text
    assert all(text in page for text in ["In Small.", "is not in French", "A club", "CC0", "<b>cat</b>", "feline"])


def test_an_uploads_own_definition_comes_first_and_stays_text(client, db):
    publishing.publish("club", "Club", WordList("en", {"cat": 1}, {"cat": "<b>ours</b>"}).pack(), "", public=True)
    page = client.get("/dictionaries/club/any/define/?word=cat").text
    assert "&lt;b&gt;ours&lt;/b&gt;" in page
    assert "feline" not in page


def test_a_list_can_be_downloaded_only_if_that_is_allowed(client, small, publish):
    publish("free", "mère chat", "fr")
    publish("kept", "chat", "fr", downloadable=False)
    assert client.get("/dictionaries/free/words.txt").text == "chat\nmère\n"
    assert client.get("/dictionaries/kept/words.txt").status_code == 404


@pytest.mark.parametrize(
    "route",
    [
        "/dictionaries/?word=zyzzyva",
        "/dictionaries/secret/any/define/?word=zyzzyva",
        "/dictionaries/secret/words.txt",
        "/api/v1/dictionaries",
        "/api/v1/letters?letters=azyzzyv&dictionary=secret",
        "/letters/?letters=azyzzyv&dictionary=secret",
    ],
)
def test_a_private_dictionary_is_out_of_reach(client, small, publish, route):
    hidden = publish("secret", "zyzzyva", public=False)
    page = client.get(route).text.replace("“zyzzyva” is not in", "").replace('value="zyzzyva"', "")
    assert not any(text in page for text in ["zyzzyva", "Secret", hidden.digest])


def test_a_long_download_is_whole_and_gives_way_to_other_visitors(client, db, monkeypatch):
    words = sorted(f"é{''.join(letters)}" for letters in permutations("abcdefgh"))
    listed = WordList("fr", {word: hash(word) % 99_999 for word in words}, {words[5]: "one\ttwo"})
    publishing.publish("long", "Long", listed.pack(), "", public=True)
    assert client.get("/dictionaries/long/words.txt").text.split("\n") == [*words, ""]
    monkeypatch.setattr(admission, "FREE_SECONDS", 0)
    monkeypatch.setattr(admission, "LONGEST_WAIT", 0)
    with admission._permits, admission._permits:
        assert client.get("/dictionaries/long/words.txt").status_code == 503


def test_a_words_panel_has_its_hooks_and_anagrams_unless_the_dictionary_is_private(client, small, save):
    link = f"/p/{save('finder', pattern='cat')}/define/?word=cat"
    for address in "/dictionaries/small/any/define/?word=cat", link:
        assert re.findall('<dd><b lang="en">(.*?)</b>', client.get(address).text) == ["S", "act"]
    Dictionary.objects.update(public=False, is_default=False)
    assert ("feline" in (page := client.get(link).text), "Anagrams" in page) == (True, False)
