from playwright.sync_api import expect


def test_a_visitor_finds_the_words_that_an_admin_uploads(admin, page):
    admin.goto("/admin/dictionaries/dictionary/")
    admin.get_by_role("link", name="Upload a word list").click()
    content = "mot;définition\nmère;une maman\npère;un papa\n".encode("cp1252")
    admin.get_by_label("File").set_input_files({"name": "mots.csv", "mimeType": "text/csv", "buffer": content})
    admin.get_by_label("Name:").fill("Famille")
    admin.get_by_label("Language").select_option("fr")
    admin.get_by_role("button", name="Preview").click()
    expect(admin.get_by_role("progressbar")).to_be_visible()
    expect(admin.get_by_role("row", name="Words kept")).to_contain_text("2: mère, père")
    admin.get_by_role("button", name="Confirm").click()
    expect(admin.get_by_text("Famille now has 2 words")).to_be_visible()

    page.goto("/letters/")
    page.keyboard.type("EREM")
    page.get_by_label("Dictionary").select_option("famille")
    page.get_by_role("link", name="mère").click()
    expect(page.locator("#definition")).to_contain_text("une maman")
