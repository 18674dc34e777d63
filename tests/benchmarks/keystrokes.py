"""From the last key of a puzzle to its painted answer, on a slow phone."""

from statistics import median
from urllib.parse import parse_qsl, urlencode

from playwright.sync_api import sync_playwright

from tests.benchmarks.bench import duration, need, row
from tests.benchmarks.serving import ordinary, p95
from tests.browser.conftest import PHONE, settle, slow_down

ROUND_TRIP, SLOWDOWN, TURNS = 0.1, 4, 20
MOST, AIM = 0.1, 0.05
LAST_FIELDS = {"letters": "letters", "boggle": "board", "anagrams": "phrase", "numbers": "target"}

# A task that is queued from an animation frame runs once that frame is painted.
STOPWATCH = """
let pressed;
addEventListener("keydown", (event) => (pressed = event.timeStamp), true);
window.painted = () => new Promise((resolve) => {
  const stop = () => resolve((performance.now() - pressed) / 1000);
  const afterPaint = () => requestAnimationFrame(() => scheduler.postTask(stop, { priority: "user-blocking" }));
  document.getElementById("puzzle").addEventListener("refreshed", afterPaint, { once: true });
});
"""


def keystrokes(bench):
    row("last key to paint, less the round trip", "median", "95th percentile", "at most")
    with bench.settled_site() as site, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=need("chromium", "chromium"))
        page = browser.new_page(base_url=site.url, **PHONE)
        page.add_init_script(STOPWATCH)
        slow_down(page, 1000 * ROUND_TRIP)
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        for kind, field in LAST_FIELDS.items():
            times = [last_key(page, ordinary(bench, kind), field) - ROUND_TRIP for _ in range(TURNS)]
            verdict = f"{duration(MOST)}, aim {duration(AIM)}" + "  MISSED" * (median(times) > MOST)
            row(kind, duration(median(times)), duration(p95(times)), verdict)


def last_key(page, address, field):
    """The key before it is typed too, so that the page's scripts have run once."""
    path, _, query = address.partition("?")
    params = dict(parse_qsl(query))
    *start, before, last = params[field]
    page.goto(f"{path}?{urlencode(params | {field: ''.join(start)})}")
    page.locator(f"#{field}").focus()
    page.keyboard.press("End")
    page.keyboard.press(before)
    settle(page)
    page.wait_for_timeout(300)
    page.evaluate("void (window.timing = painted())")
    page.keyboard.press(last)
    return page.evaluate("timing")
