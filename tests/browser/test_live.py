import re

from playwright.sync_api import expect

from tests.browser.conftest import type_on_arrival


def answer(page):
    return page.locator("#result")


def test_letters_are_solved_as_they_are_typed_and_survive_reload_and_back(page):
    page.goto("/letters/")
    type_on_arrival(page, "pmqnrdzoa")
    expect(page).to_have_url(re.compile(r"/letters/\?letters=pmqnrdzoa$"))
    expect(answer(page)).to_contain_text("pardon")
    expect(page.get_by_label("Letters", exact=True)).to_be_focused()
    page.reload()
    page.get_by_role("link", name="Credits").click()
    page.go_back()
    expect(page.get_by_label("Letters", exact=True)).to_have_value("pmqnrdzoa")
    page.get_by_role("link", name="pardon", exact=True).click()
    expect(page.locator("#definition")).to_contain_text("excusing")


def test_a_slow_old_reply_never_overwrites_a_new_one(page):
    held = []
    page.goto("/letters/")
    page.route(re.compile("letters=cat&"), lambda route: held.append(route))
    with page.expect_request(re.compile("letters=cat&")):
        type_on_arrival(page, "cat")
    with page.expect_event("requestfailed"):
        page.keyboard.type("sle")
    expect(answer(page)).to_contain_text("castle")
    assert len(held) == 1


def test_a_lost_connection_is_shown_and_mends_itself(page):
    page.goto("/letters/?letters=cat")
    page.context.set_offline(True)
    page.get_by_label("Letters", exact=True).fill("dog")
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    page.context.set_offline(False)
    expect(answer(page)).to_contain_text("god")
    expect(page.get_by_role("alert")).to_be_hidden()


def test_a_hint_is_quiet_and_an_error_is_not(page):
    page.goto("/boggle/")
    type_on_arrival(page, "pers/latg/sin")
    expect(page.locator(".message.hint")).to_have_text("Row 3 has 3 tiles and the others have 4.")
    page.keyboard.type("/ters")
    expect(page.locator(".message.error")).to_have_text("Row 3 has 3 tiles and the others have 4.")
    expect(page.get_by_label("Board", exact=True)).to_have_attribute("aria-invalid", "true")
    expect(page.get_by_label("Board", exact=True)).to_have_value("pers/latg/sin/ters")


def test_a_board_is_shown_as_read_and_a_word_draws_its_path(page):
    page.goto("/boggle/")
    type_on_arrival(page, "perslatgsineters")
    expect(page.get_by_label("Row 4, column 4")).to_have_value("S")
    answer(page).get_by_role("link", name="strangers 11").hover()
    expect(page.locator(".path text")).to_have_text(list("123456789"))
    answer(page).get_by_role("link", name="plastering 11", exact=True).focus()
    expect(page.locator(".path text")).to_have_count(10)


def test_the_grid_advances_by_itself_and_gives_q_its_u(phone):
    phone.goto("/boggle/")
    phone.get_by_label("Row 1, column 1").tap()
    phone.keyboard.type("quitx")
    phone.keyboard.press("Backspace")
    phone.keyboard.type("e[th]")
    expect(phone.get_by_label("Board", exact=True)).to_have_value("[Qu]ITE/[Th].../..../....")
    answer(phone).get_by_role("link", name="quite 2").tap()
    expect(phone.locator(".tile.lit")).to_have_count(4)


def test_dominoes_can_be_typed_or_tapped(phone):
    phone.goto("/dominoes/")
    type_on_arrival(phone, "2-4 2-5 3-4")
    expect(answer(phone)).to_contain_text("3 and 5 each show an odd number")
    expect(phone.locator(".odd-left, .odd-right")).to_have_count(2)
    phone.get_by_text("Tap tiles").tap()
    phone.get_by_label("Set to tap from").select_option("12")
    expect(phone.locator(".palette button")).to_have_count(91)
    phone.get_by_role("button", name="3-5").tap()
    expect(answer(phone)).to_contain_text("A loop: 4 tiles")
    expect(phone.locator(".chain circle")).to_have_count(28)


def test_a_page_works_with_no_script(visitor):
    page = visitor(java_script_enabled=False)
    page.goto("/boggle/")
    page.get_by_label("Board", exact=True).fill("Qu I / T E")
    page.get_by_role("button", name="Solve").click()
    expect(answer(page)).to_contain_text("4 words, 6 points")
    page.get_by_role("button", name="Share").click()
    expect(page).to_have_url(re.compile("/p/"))


def test_a_puzzle_too_long_for_a_header_still_keeps_its_address(page):
    excluded = "dirty " + "é" * 1_000
    page.goto("/anagrams/?phrase=dormitory")
    page.get_by_text("Options").click()
    page.get_by_label("Exclude").fill(excluded)
    expect(page).to_have_url(re.compile(r"exclude=dirty\+(%C3%A9){1000}$"))
    page.reload()
    expect(page.get_by_label("Exclude")).to_have_value(excluded)
    expect(answer(page)).not_to_contain_text("dirty")
    page.goto(page.url.replace("/anagrams/", "/anagrams"))
    expect(page.get_by_label("Exclude")).to_have_value(excluded)
