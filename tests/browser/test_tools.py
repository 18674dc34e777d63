from playwright.sync_api import expect

from tests.asking import each_kind
from tests.browser.conftest import type_on_arrival


@each_kind("deals_games")
def test_every_kind_deals_and_checks_and_back_returns_to_the_last_puzzle(page, kind):
    page.goto(f"/{kind.slug}/")
    page.get_by_role("link", name="Try this").click()
    field, example = page.locator(f"#{kind.inputs[0].name}"), kind.example[kind.inputs[0].name]
    summary = page.locator("#result h2")
    expect(summary).to_be_visible()
    address = page.url
    page.get_by_role("button", name="Deal").click()
    expect(field).not_to_have_value(example)
    expect(page).not_to_have_url(address)
    page.locator("summary", has_text="Check").click()
    page.get_by_label(kind.answer.label).fill("qqq")
    expect(page.locator("#verdict .bad")).to_be_visible()
    page.go_back()
    expect(field).to_have_value(example)


def test_letters_are_picked_one_at_a_time(page):
    page.goto("/letters/")
    page.locator("summary", has_text="Pick").click()
    for count, pick in enumerate(["Vowel", "Consonant", "Vowel"], 1):
        page.get_by_role("button", name=pick).click()
        page.wait_for_function("count => document.getElementById('letters').value.length === count", arg=count)
    assert [tile in "aeiou" for tile in page.locator("#letters").input_value()] == [True, False, True]


def test_choosing_a_target_on_the_map_solves_it(page):
    page.goto("/numbers/?tiles=25+50+75+100+3+6")
    page.get_by_text("Target map").click()
    expect(page.locator("#map")).to_contain_text("832 of the targets")
    page.locator('#map [data-set="952"]').click()
    page.get_by_role("link", name="Show every solution").click()
    expect(page.locator("#result")).to_contain_text("2 distinct solutions")


def test_choosing_a_word_pins_it_and_more_anagrams_load_on_request(page):
    page.goto("/anagrams/")
    type_on_arrival(page, "Clint Eastwood")
    expect(page.locator(".anagrams li").first).to_contain_text("dislocate town")
    page.get_by_role("link", name="Show more").click()
    expect(page.locator(".anagrams li").nth(99)).to_be_attached()
    page.get_by_role("link", name="town", exact=True).first.click()
    expect(page.locator("#result")).to_contain_text("Pinned: town")


def test_a_huge_phrase_shows_its_best_so_far_and_says_so(page):
    page.goto("/anagrams/?max_words=10")
    page.get_by_label("Phrase").fill("the president of the united states of america")
    expect(page.locator("#result")).to_contain_text("The search ran out of time")
    expect(page.locator("#result h2")).to_contain_text("At least")
    expect(page.locator(".anagrams li").first).to_be_visible()


def test_a_board_has_a_heat_map_a_sort_and_a_table_score(page):
    page.goto("/boggle/?board=qite")
    page.get_by_text("Words by tile").click()
    page.locator(".heat label").first.click()
    expect(page.locator("#result h2")).to_have_text("3 words, 5 points.")
    page.get_by_text("Options").click()
    page.get_by_label("Order").select_option("alphabet")
    expect(page.locator(".words a")).to_have_text(["quiet 2", "quit 1", "quite 2"])
    page.get_by_text("Score a round").click()
    page.get_by_label("Each player").fill("Red: quit quiet\nBlue: quit tie")
    expect(page.locator("#scores h3")).to_have_text(["Red: 2 points", "Blue: 1 point"])
