import re

import pytest
from playwright.sync_api import expect


def share(page, address):
    page.goto(address)
    page.get_by_role("button", name="Share").click()
    return page.locator(".share .link").get_attribute("href")


def tap(page, *values):
    for value in values:
        page.locator(f'#pieces [value="{value}"]:not([aria-disabled="true"])').first.tap()


@pytest.mark.parametrize(
    ("address", "taps", "score", "revealed"),
    [
        ("/letters/?letters=pmqnrdzoa", "PARDON", "6 of a possible 6", "nomad"),
        ("/conundrum/?letters=coastling", "NOSTALGIC", "10 of a possible 10", "nostalgic"),
        ("/anagrams/?phrase=dormitory&max_words=2", "DIRTY ROOM", "1 of a possible", "roomy"),
        ("/numbers/?tiles=25+100+9+6+2+5&target=602", [100, "×", 6, "+", 2], "10 of a possible 10", "100 × 6 + 2"),
        ("/boggle/?board=qite", ["Qu", "I", "T", "E"], "2 of a possible 6", "quiet"),
        ("/dominoes/?tiles=2-4+2-5+3-4+3-5", ["2-4", "2-5", "3-5", "3-4"], "4 of a possible 4", "A loop"),
    ],
    ids=["letters", "conundrum", "anagrams", "numbers", "boggle", "dominoes"],
)
def test_a_friend_plays_a_link_by_touch_to_a_score_and_reveals_it(page, phone, address, taps, score, revealed):
    phone.goto(share(page, address))
    for value in taps:
        phone.get_by_role("button", name="Space").tap() if value == " " else tap(phone, value)
    phone.get_by_role("button", name="Enter").tap()
    expect(phone.locator("#verdict .good")).to_be_visible()
    phone.reload()
    phone.get_by_role("button", name="Finish").tap()
    expect(phone.get_by_role("heading", name=f"You scored {score}")).to_be_visible()
    phone.get_by_role("link", name="See every answer").tap()
    expect(phone.locator("#result")).to_contain_text(revealed)


def test_words_can_be_typed_fast_or_traced_by_dragging(page):
    page.goto(share(page, "/boggle/?board=perslatgsineters"))
    expect(page.get_by_label("Your word")).to_be_focused()
    page.keyboard.type("pert\nslat\npest\n")
    expect(page.locator("#verdict")).to_contain_text("No “s” touches")
    expect(page.get_by_role("heading", name="Score: 2")).to_be_visible()
    boxes = [page.locator("#pieces .piece").nth(cell).bounding_box() for cell in (0, 5, 10, 6)]
    for step, box in enumerate(boxes):
        page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, steps=8)
        if not step:
            page.mouse.down()
    page.mouse.up()
    expect(page.locator("#verdict")).to_contain_text("pant scores 1 point")


def test_the_clock_survives_a_reload_and_ends_the_game(page):
    page.clock.install()
    page.goto(share(page, "/letters/?letters=tnaelsirp"))
    page.get_by_role("button", name="Hint").click()
    page.get_by_role("button", name="Clock").click()
    page.reload()
    expect(page.locator(".hints")).to_contain_text("Look for a word of 9 letters")
    expect(page.locator("#clock")).to_have_text(re.compile(r"0:[23]\d"))
    page.clock.fast_forward(31_000)
    expect(page.get_by_role("heading", name="You scored 0 of a possible 18")).to_be_visible()
    page.get_by_role("link", name="Start again").click()
    expect(page.get_by_role("heading", name="Score: 0")).to_be_visible()


def test_refused_working_comes_back_to_be_mended(page):
    page.goto(share(page, "/numbers/?tiles=25+100+9+6+2+5&target=603"))
    expect(page.get_by_label("Your working")).to_be_focused()
    page.keyboard.type("100*6+3\n")
    expect(page.locator("#verdict")).to_contain_text("3 is neither a tile")
    expect(page.get_by_label("Your working")).to_have_value("100*6+3")
