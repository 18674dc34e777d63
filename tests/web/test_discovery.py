import re
from io import BytesIO

import pytest
from django.contrib.staticfiles import finders
from PIL import Image

from puzzlesite.puzzles.looks import look_of
from puzzlesite.web.colours import FELTS
from solvers.catalog import KINDS

pytestmark = pytest.mark.usefixtures("small")


def test_every_page_in_the_sitemap_has_a_title_and_a_description_of_its_own(client):
    assert "Sitemap: http://testserver/sitemap.xml" in client.get("/robots.txt").text
    paths = re.findall("<loc>http://testserver(.*?)</loc>", client.get("/sitemap.xml").text)
    assert {f"/{slug}/" for slug in KINDS} < set(paths)
    pages = [client.get(path) for path in paths]
    assert {page.status_code for page in pages} == {200}
    assert len({re.search("<title>(.+)</title>", page.text)[1] for page in pages}) == len(paths)
    assert all(re.search('name="description" content="[^"]{30,160}"', page.text) for page in pages)


@pytest.mark.parametrize(("path", "name"), [("/letters/", "Countdown"), ("/dominoes/", "Mexican Train")])
def test_a_title_has_the_name_that_people_search_for(client, path, name):
    assert f"<title>{name}" in client.get(path).text


def test_the_manifest_has_what_a_home_screen_needs(client):
    assert 'rel="manifest" href="/manifest.webmanifest"' in client.get("/").text
    manifest = client.get("/manifest.webmanifest").json()
    assert (manifest["display"], manifest["start_url"]) == ("standalone", "/")
    files = {icon["sizes"]: finders.find(icon["src"].removeprefix("/static/")) for icon in manifest["icons"]}
    assert {sizes: Image.open(file).size for sizes, file in files.items()} == {
        "192x192": (192, 192),
        "512x512": (512, 512),
    }


def test_each_kind_has_a_felt_of_its_own_and_its_picture_shows_it(client, save):
    assert len({look_of(slug).felt for slug in KINDS}) == len(KINDS)
    for slug, kind in KINDS.items():
        picture = Image.open(BytesIO(client.get(f"/p/{save(slug, **kind.example)}/preview.png").content))
        assert "#" + bytes(picture.getpixel((0, 629))).hex() == FELTS[look_of(slug).felt]
