"""A history outlives the browser's storage, which Safari clears after a week away."""

import datetime

from playwright.sync_api import expect

from tests.browser.playing import enter, expect_win, link_to
from tests.browser.test_daily import DAY, at_noon, win_the_conundrum
from tests.sites import wait_until


def kept_by_the_site(page):
    return page.request.post("/history/", data={}).json()["items"]


def after_a_week_away(page, visitor, count):
    """The same browser, with only the cookies that no script wrote."""
    wait_until(lambda: len(kept_by_the_site(page)) == count, 20)
    cookies = [cookie for cookie in page.context.cookies() if cookie["httpOnly"]]
    return visitor(timezone_id="UTC", storage_state={"cookies": cookies, "origins": []})


def test_the_streak_and_the_finished_dailies_come_back(site, visitor):
    page, today = visitor(timezone_id="UTC"), datetime.date(2025, 4, 9)
    for day in today - DAY, today:
        at_noon(page, day)
        win_the_conundrum(site, page, day)
    home, daily = (after_a_week_away(page, visitor, 2) for _ in range(2))
    for each, address in (home, "/"), (daily, "/daily/"):
        at_noon(each, today)
        each.goto(address)
    expect(home.locator("#today")).to_contain_text("1 of 7 done · Streak: 2")
    expect(daily.locator("#streak")).to_have_text("2")
    daily.locator(".done.won a").click()
    expect(daily.get_by_role("heading", name="Your place: 1 of 1")).to_be_visible()


def test_a_second_go_that_is_made_before_the_copy_comes_gives_way_to_the_first(site, visitor):
    page, day = visitor(timezone_id="UTC"), datetime.date(2025, 4, 14)
    win_the_conundrum(site, page, day)
    address, page = page.url, after_a_week_away(page, visitor, 1)
    page.route("/history/", lambda route: route.abort())
    page.goto(address)
    for label in "Finish", "Finish for good?":
        page.get_by_role("button", name=label).click()
    expect(page.get_by_role("heading", name="Your place: 2 of 2")).to_be_visible()
    page.unroute("/history/")
    expect_win(page)
    route = f"puzzles/{address.split('/')[-2]}/results"
    wait_until(lambda: [row["score"] for row in site.api(route)["results"]] == [10], 20)


def test_a_result_can_still_be_removed_from_its_link(site, visitor):
    page, link = visitor(), link_to(site, "boggle", board="tsed/enil/gras/stem", min_length="4")
    page.goto(link)
    enter(page, "train")
    page.get_by_role("button", name="Finish").click()
    page.get_by_label("Your name").fill("Red")
    page.get_by_role("button", name="Join the table").click()
    (page := after_a_week_away(page, visitor, 1)).goto(link)
    page.get_by_role("button", name="Remove my result").click()
    expect(page.get_by_role("button", name="Join the table")).to_be_visible()
    assert site.api(f"puzzles/{link.split('/')[2]}/results")["total"] == 0


def test_the_record_against_the_computer_comes_back(site, visitor):
    (page := visitor()).goto("/play/")
    page.get_by_role("button", name="A short game").click()
    page.wait_for_url("/r/*/")
    route = f"matches/{page.url.split('/')[-2]}"
    token = next(cookie["value"] for cookie in page.context.cookies() if cookie["name"] == "seat")
    while (phase := site.api(route)["phase"]) != "over":
        site.api(f"{route}/moves", {"token": token, "move": "next" if phase == "review" else "hurry"})
    expect(page.locator("#record")).to_contain_text("Won 0 of 1")
    (page := after_a_week_away(page, visitor, 1)).goto("/play/")
    expect(page.locator("#record")).to_contain_text("Won 0 of 1")


def test_years_of_history_from_before_the_copy_go_and_come_back_whole(visitor):
    (page := visitor()).goto("/credits/")
    page.evaluate(
        """() => {
            const moves = Array.from({ length: 20 }, (_, at) => ({ answer: "élève", at, seconds: 1 }));
            for (let number = 0; number < 700; number++) {
                const day = new Date(Date.UTC(2022, 0, 1 + number)).toISOString().slice(0, 10);
                const summary = { day, over: true, won: true, score: 1, moves: 20 };
                const game = { version: 2, moves, finished: true, token: `token${number}`, summary };
                localStorage.setItem(`tilewright:game${number}`, JSON.stringify(game));
            }
        }"""
    )
    page.goto("/daily/")
    page.wait_for_function("() => JSON.parse(localStorage['tilewright-copy'] ?? '{}').checksums?.['game:game699']")
    page.wait_for_load_state("networkidle")
    page.evaluate("localStorage.clear()")
    page.reload()
    expect(page.locator("#statistics dd")).to_have_text(["700"] * 4)
