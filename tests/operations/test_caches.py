from tests.sites import fetch

THEIRS = [
    "cache/notes.txt",
    "cache/photos/cat.jpg",
    "cache/0123456789abcdef/indexes/mine.index",
    "cache/tilewright-kernels-of-corn/recipe.txt",
    "static/site.css",
    "static/staticfiles.json",
    "static/private/diary.txt",
]


def test_a_start_removes_and_serves_only_what_the_site_made(new_site):
    site = new_site()
    for name in [*THEIRS, old := "cache/tilewright-kernels-0123456789abcdef/kernel.nbc"]:
        (site.data / name).parent.mkdir(parents=True, exist_ok=True)
        (site.data / name).write_text("theirs")
    (unused := site.data / f"cache/tilewright-indexes/edition-{'0' * 64}.1.index").touch()
    (icon := next(site.data.rglob("icon.*.svg"))).write_text("damaged")
    with site.start(workers=1):
        assert fetch(f"{site.url}/static/private/diary.txt")[0] == 404
        assert fetch(f"{site.url}/static/{icon.name}")[2].startswith(b"<svg")
    assert [(site.data / name).read_text() for name in THEIRS] == ["theirs"] * len(THEIRS)
    assert [unused.exists(), (site.data / old).parent.exists(), "Indexing" in site.output] == [False] * 3


def test_no_index_is_filed_under_the_solvers_source(settings):
    assert settings.KERNEL_DIR.name.removeprefix("tilewright-kernels-") not in str(settings.INDEX_DIR)
