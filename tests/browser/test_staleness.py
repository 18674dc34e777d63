"""No live part shows an old answer as current, or anybody else's page as an answer, and each mends itself."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import opens, settle, slow_down

BAD_GATEWAY = "<html><head><title>502 Bad Gateway</title></head><body><h1>502 Bad Gateway</h1>nginx</body></html>"
HOTEL = "<html><head><title>Welcome</title></head><body>Gateway to the hotel's wifi</body></html>"


def typing(label, text):
    return lambda page: page.get_by_label(label, exact=True).fill(text)


def pressing(name, role="button"):
    return lambda page: page.get_by_role(role, name=name, exact=True).click()


# An address, the drawer to open there, what is done while the site is away, the part that it changes, and its new text.
PARTS = {
    "home": ("/?q=cat", None, typing("Any puzzle", "pmqnrdzoa"), "#result", "random"),
    "best": ("/letters/?letters=cat", None, typing("Letters", "pmqnrdzoa"), "#best", "random"),
    "words": ("/letters/?letters=cat", None, typing("Letters", "pmqnrdzoa"), "#result", "nomad"),
    "more": ("/anagrams/?phrase=astronomer", None, lambda page: page.locator("#more").click(), "#result", "Show more"),
    "check": ("/letters/?letters=cat&answer=dog", None, typing("Your word", "act"), "#verdict", "act scores"),
    "share": ("/letters/?letters=cat", None, pressing("Share"), "#share", "Anyone with this link"),
    "definition": ("/letters/?letters=cat", None, pressing("cat", "link"), "#definition > div", "feline"),
    "map": ("/numbers/?tiles=1+2", "Target map", typing("Tiles", "25 50 75 100 3 6"), "#targets", "832 of"),
    "map opened": ("/numbers/?tiles=25+50+75+100+3+6", None, pressing("Target map"), "#targets", "832 of"),
    "heat": ("/boggle/?board=qite", "Words by tile", typing("Board", "ca/tz"), "#heat", "Z"),
    "round": ("/boggle/?board=qite&lists=A:tie", None, typing("Each player's words", "Red: quit"), "#scores", "Red"),
    "dictionaries": ("/dictionaries/", None, typing("Word", "cat"), "#result", "feline"),
}


def go_offline(page):
    page.context.set_offline(True)
    return lambda: page.context.set_offline(False)


def answering(status, body):
    def cut_off(page):
        page.route("**/*", lambda route: route.fulfill(status=status, body=body, content_type="text/html"))
        return page.unroute_all

    return cut_off


@pytest.mark.parametrize("cut_off", [go_offline, answering(502, BAD_GATEWAY)], ids=["offline", "502"])
@pytest.mark.parametrize(("address", "drawer", "act", "part", "text"), PARTS.values(), ids=PARTS)
def test_a_part_is_marked_while_the_site_is_away_and_mends_itself(page, cut_off, address, drawer, act, part, text):
    page.goto(address)
    if drawer:
        opens(page, drawer)
    settle(page)
    title, come_back = page.title(), cut_off(page)
    act(page)
    expect(page.locator(part)).to_have_attribute("data-stale", "Out of date")
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    expect(page.get_by_role("alert")).to_be_in_viewport()
    assert (page.title(), "Gateway" in page.content()) == (title, False)
    come_back()
    settle(page)
    expect(page.locator(part)).to_contain_text(text)
    expect(page.get_by_role("alert")).to_be_hidden()
    expect(page.locator("[data-stale]")).to_have_count(0)


def test_a_page_that_is_not_ours_is_not_shown_even_as_a_200(page):
    page.goto("/letters/?letters=cat")
    answering(200, HOTEL)(page)
    typing("Letters", "dog")(page)
    expect(page.locator("#result")).to_have_attribute("data-stale", "Out of date")
    assert "hotel" not in page.content()


def test_our_own_refusal_is_told_and_tried_again(page):
    page.goto("/letters/?letters=cat")
    headers = {"Tilewright-Fragment": "1", "Retry-After": "1"}
    page.route("**/*", lambda route: route.fulfill(status=503, body="<p>Back soon.</p>", headers=headers))
    typing("Letters", "pmqnrdzoa")(page)
    expect(page.get_by_role("alert")).to_have_text("Back soon.")
    page.unroute_all()
    expect(page.locator("[data-best]")).to_have_text("random")


def test_a_drawer_that_was_closed_catches_up_when_it_opens(page):
    page.goto("/numbers/?tiles=1+2")
    opens(page, "Target map")
    expect(page.locator("#targets")).to_contain_text("0 of the targets")
    opens(page, "Target map")
    typing("Tiles", "25 50 75 100 3 6")(page)
    opens(page, "Target map")
    expect(page.locator("#targets")).to_contain_text("832 of the targets")


def test_a_link_goes_when_its_puzzle_changes(page):
    page.goto("/letters/?letters=cat")
    opens(page, "Share")
    first = page.locator(".share .link").get_attribute("href")
    typing("Letters", "dog")(page)
    expect(page.locator(".share")).to_have_count(0)
    opens(page, "Share")
    assert page.locator(".share .link").get_attribute("href") != first


def test_a_move_in_a_game_is_sent_when_the_site_returns(page, site):
    page.goto(site.api("puzzles", {"kind": "letters", "params": {"letters": "tac"}})["url"])
    come_back = go_offline(page)
    page.get_by_label("Your word").fill("cat")
    page.keyboard.press("Enter")
    expect(page.locator("#standing")).to_have_attribute("data-stale", "Out of date")
    come_back()
    expect(page.locator("#ending")).to_contain_text("Score: 3")


def test_a_deal_waits_for_the_site_but_never_replaces_what_was_typed_since(page):
    page.goto("/letters/")
    come_back = go_offline(page)
    pressing("Deal")(page)
    expect(page.get_by_role("alert")).to_be_visible()
    typing("Letters", "cat")(page)
    come_back()
    settle(page)
    expect(page.locator("[data-waiting]")).to_have_count(0)
    expect(page.get_by_label("Letters", exact=True)).to_have_value("cat")


def test_nine_quick_picks_on_a_slow_network_give_nine_tiles(phone):
    phone.goto("/letters/")
    slow_down(phone)
    picks = "cvccvcvcc"
    for pick in picks:
        phone.get_by_role("button", name={"v": "Vowel", "c": "Consonant"}[pick]).tap()
    expect(phone.locator("[data-waiting]")).to_have_count(0)
    assert "".join("v" if tile in "aeiou" else "c" for tile in phone.locator("#letters").input_value()) == picks


def test_a_sixth_vowel_is_refused_and_says_so(phone):
    phone.goto("/letters/")
    for _ in range(6):
        phone.get_by_role("button", name="Vowel").tap()
    expect(phone.locator("[data-waiting]")).to_have_count(0)
    settle(phone)
    expect(phone.locator(".message", has_text="at most 5 vowels")).to_be_in_viewport()


def test_a_double_tap_pins_a_word_once(phone):
    phone.goto("/anagrams/?phrase=Clint+Eastwood")
    slow_down(phone, 3_000)  # So that both taps come before any reply.
    word = phone.get_by_role("link", name="town", exact=True).first
    word.tap()
    word.tap()
    expect(phone).to_have_url("/anagrams/?phrase=Clint+Eastwood&include=town")


def test_a_late_deal_does_not_replace_tapped_tiles(page):
    page.goto("/numbers/")
    come_back = go_offline(page)
    for name in "Deal", "25", "50":
        pressing(name)(page)
    come_back()
    expect(page).to_have_url("/numbers/?tiles=25+50")
    expect(page.locator("[data-waiting]")).to_have_count(0)


def test_tiles_that_are_not_the_fields_board_cannot_be_typed_over_it(page):
    page.goto("/boggle/?board=qite")
    come_back = go_offline(page)
    typing("Board", "abc/def")(page)
    expect(page.locator("#grid.unread[inert]")).to_be_visible()
    come_back()
    expect(page.locator("#grid:not([inert]) .tile")).to_have_text(list("ABCDEF"))
