from playwright.sync_api import expect

LICENCES = {
    "MPL 2.0": "Mozilla Public License Version 2.0",
    "MPL 1.1": "MOZILLA PUBLIC LICENSE",
    "Zero-Clause BSD licence": "Permission to use",
    "SIL Open Font Licence": "SIL OPEN FONT LICENSE",
    "ISC licence": "Permission to use",
}


def test_every_licence_opens_as_text(page):
    for link, text in LICENCES.items():
        page.goto("/credits/")
        page.get_by_role("link", name=link).click()
        page.wait_for_url("**/*.txt")
        expect(page.locator("body")).to_contain_text(text)
