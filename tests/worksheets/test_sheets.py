import re

import pytest

from puzzlesite.worksheets.views import SPELLERS

pytestmark = pytest.mark.usefixtures("small")


def test_a_worksheet_has_its_answers_apart_and_can_be_made_again(client):
    reply = client.get("/worksheet/?kind=numbers&puzzles=30&solvable=true", follow=True)
    sheet, answers = reply.text.split('class="sheet answers"')
    targets = re.findall(r"Make (\d+)\.", sheet)
    assert (len(targets), re.findall(r"= (\d+)</li>", answers)) == (30, targets)
    assert client.get(reply.redirect_chain[0][0]).text == reply.text
    assert "from 1 to 30" in client.get("/worksheet/?puzzles=31", follow=True).text


@pytest.mark.parametrize("style", SPELLERS)
def test_a_spelling_list_becomes_a_sheet(client, style):
    words = "1. because\n2. don't\n3. <b>Café</b>, squirrel"
    sheet, answers = client.get("/spelling/", {"words": words, "style": style}, follow=True).text.split("<h2>Answers")
    assert all(word in answers for word in ["because", "don&#x27;t", "&lt;b&gt;Café", "squirrel"])
    assert "because" not in sheet.partition('id="sheet"')[2]
