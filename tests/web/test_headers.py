"""nginx reads a reply's headers into 4 KB, and takes a node that sends more for dead."""

import re
from html import unescape
from urllib.parse import parse_qs, unquote, urlsplit

import pytest

from solvers.catalog import KINDS
from tests.long_input import LONGEST, addresses
from tests.sites import FRAGMENT

pytestmark = pytest.mark.usefixtures("small")


@pytest.mark.slow
@pytest.mark.parametrize("headers", [{}, FRAGMENT], ids=["page", "fragment"])
def test_no_address_makes_a_replys_headers_long(client, headers):
    replies = {address: client.get(address, headers=headers) for address in addresses()}
    assert [address[:40] for address, reply in replies.items() if len(reply.serialize_headers()) > 3_500] == []
    assert {reply.status_code for reply in replies.values()} <= {200, 302}


def test_a_long_address_comes_back_in_the_fragment(client):
    slug, kind = next(iter(KINDS.items()))
    fragment = client.get(f"/{slug}/", {**kind.example, "answer": LONGEST}, headers=FRAGMENT).text
    address = unquote(re.match(r"<!--HX-Replace-Url (\S+)-->", fragment)[1])
    assert parse_qs(urlsplit(address).query)["answer"] == [LONGEST]


def test_a_long_redirect_becomes_a_page_that_leads_there(client):
    page = client.get("/letters", {"letters": LONGEST[:500]}).text
    address = unescape(re.search(r'http-equiv="refresh" content="0; url=([^"]+)', page)[1])
    assert (urlsplit(address).path, parse_qs(urlsplit(address).query)) == ("/letters/", {"letters": [LONGEST[:500]]})


def test_a_program_is_told_that_a_long_address_cannot_be_redirected(client, settings):
    settings.SECURE_SSL_REDIRECT = True
    assert client.get("/api/v1/letters", {"letters": "cat"}).status_code == 301
    assert client.get("/api/v1/letters", {"letters": LONGEST[:500]}).status_code == 414


def test_a_long_spelling_list_is_made_at_once_and_can_be_made_again(client):
    page = client.get("/spelling/", {"words": "because" + " " * 4_000 + "squirrel"}).text
    again = client.get(unescape(re.search(r'data-address="([^"]+)', page)[1])).text
    assert "<span>squirrel</span>" in page
    assert page.partition('id="sheet"')[2] == again.partition('id="sheet"')[2]
