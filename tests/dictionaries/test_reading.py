import bz2
import gzip
import json
import lzma
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzlesite.dictionaries import wordlist
from puzzlesite.dictionaries.reading import Options, read
from puzzlesite.dictionaries.wordlist import CannotPublish
from solvers import letters
from solvers.lexicon import FAMILIAR, Lexicon, commonness

SAMPLES = Path(__file__).parent / "samples"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text("utf-8"))
PETS = ["cat", "dog", "fish", "hamster"]


def reading(content, language="fr", **options):
    """French by default, which spares each test the borrowing of English ranks."""
    return read(content.encode() if isinstance(content, str) else content, Options(language, **options))


def words(content, language="fr", **options):
    return sorted(reading(content, language, **options)[0].ranks)


def zipped(files):
    with ZipFile(buffer := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def workbook(**sheets):
    book = openpyxl.Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(buffer := BytesIO())
    return buffer.getvalue()


@pytest.mark.parametrize("name", [name for name in EXPECTED if "words" in EXPECTED[name]])
def test_samples_give_their_words(name):
    assert words((SAMPLES / name).read_bytes(), EXPECTED[name]["language"]) == EXPECTED[name]["words"]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("refused-empty.txt", "It is empty"),
        ("refused-only-numbers.txt", "no words.*a digit: 20"),
        ("refused-cut-short.zip", "damaged or cut short"),
        ("refused-wrong-language.txt", "not in the English alphabet.*Russian"),
    ],
)
def test_refused_samples_name_the_cause(name, cause):
    with pytest.raises(CannotPublish, match=cause):
        reading((SAMPLES / name).read_bytes(), EXPECTED[name]["language"])


@pytest.mark.parametrize(
    ("name", "language", "count"),
    [
        ("enable2k.txt", "en", 173_528),
        ("bip39-spanish.txt", "es", 2_048),
        ("animals.json", "en", 125),
        ("octanove-c1c2.csv", "en", 1_892),
    ],
)
def test_reference_lists_give_their_counts(reference_lists, name, language, count):
    assert len(words((reference_lists / name).read_bytes(), language)) == count


@pytest.mark.parametrize(
    ("path", "language", "rack", "word"),
    [
        ("/usr/share/dict/french", "fr", "EREM", "mère"),
        ("/usr/share/dict/ngerman", "de", "STRASSE", "straße"),
        ("/usr/share/dict/spanish", "es", "OÑIN", "niño"),
        ("/usr/share/hunspell/en_GB.dic", "en", "RUOLOC", "colour"),
    ],
)
@pytest.mark.slow
def test_debians_lists_import_and_play(path, language, rack, word):
    if not Path(path).exists():
        pytest.skip(f"{path} is not installed")
    found, report = reading(Path(path).read_bytes(), language)
    assert report.kept > 50_000
    assert word in letters.find_words(rack, Lexicon.from_ranks(found.ranks, found.alphabet))


@pytest.mark.parametrize(
    "text",
    [
        "cat\rdog\rfish\rhamster",
        "cat dog fish hamster",
        "cat;dog;fish;hamster;",
        "cat, dog,\nfish, hamster\n",
        '"cat"\n"dog"\n"fish"\n"hamster"',
        "Word\ncat\ndog\nfish\nhamster",
        "Pets to spell\n\ncat\ndog\nfish\nhamster",
        "My pets\ncat 4\ndog 3\nfish 2\nhamster 1",
        "40 CAT\n30 DOG\n20 FISH\n10 HAMSTER",
        "1. cat\n2. dog\n3. fish\n4. hamster",
        "- cat\n- dog\n- fish\n- hamster",
        "cat: a pet\ndog: a pet, too\nfish: a pet\nhamster: a pet",
        "Club list\nCAT a feline [n -S]\nDOG a canine, loyal [n -S]\nFISH to angle [v]\nHAMSTER a rodent [n -S]",
        "cat\ta feline\ndog\nfish\nhamster\nice cream\tcold",
        "word,definition\ncat,feline\ndog,canine\nfish,swimmer\nhamster,rodent",
        "pos,headword\nnoun,cat\nverb,dog\nadverb,fish\nadjective,hamster",
        "Week 3,,\n,,\nNo.,Spelling,Notes\n1,cat,\n2,dog,easy\n3,fish,\n4,hamster,hard\n,,",
        "sep=;\nanimal;legs\ncat;4\ndog;4\nfish;0\nhamster;4",
        "#,word\n1,cat\n2,dog\n3,fish\n4,hamster",
        'cat,"two\nlines"\ndog,"a stray mark\nfish,wet\nhamster,"small"',
        "4\ncat/S\tpo:noun\n\ta comment\ndog\nfish/MS\nhamster po:noun",
        '{"about": "pets", "data": {"words": ["cat", "dog", "fish", "hamster"]}}',
        '{"c": ["cat"], "d": ["dog"], "more": ["fish", "hamster"]}',
        '{"cat": ["a pet"], "dog": ["a pet"], "fish": ["a pet"], "hamster": ["a pet"]}',
        '[{"id": 1, "word": "cat"}, {"id": 2, "word": "dog"}, {"word": "fish"}, {"word": "hamster"}]',
        '{"word": "cat"}\n{"word": "dog"}\n{"word": "fish"}\n{"word": "hamster"}\n',
        '// pets\n```json\n["cat", "dog", "fish", "hamster",\n]\n```\n',
        "cat\tn/a\ndog\t3\nfish\t2\nhamster\t1\nmouse mat\t1",
        "cat;50\ndog;50\nfish;50\nhamster;50\ntotal;200",
        "\x1b[32mcat\x1b[0m,1\ndog\0,2\nfish,3\nhamster,4",
        '[["cat", 4], ["dog", 3], ["fish", 2], ["hamster", 1]]',
    ],
)
def test_layouts(text):
    assert words(text) == PETS


@pytest.mark.parametrize("pack", [gzip.compress, lzma.compress, bz2.compress, lambda data: zipped({"a.txt": data})])
def test_any_format_can_come_in_any_archive(pack):
    for content in ["\n".join(PETS).encode(), json.dumps(PETS).encode(), workbook(Pets=[[pet] for pet in PETS])]:
        assert words(pack(content)) == PETS


def test_an_archives_paperwork_is_passed_over_and_the_report_says_so():
    found, report = reading(zipped({"README.txt": "read\nme\n" * 99, "__MACOSX/._a": "x" * 999, "a": "\n".join(PETS)}))
    assert sorted(found.ranks) == PETS
    assert "Only 'a' was read" in str(report)


def test_a_spreadsheets_booleans_are_words():
    rows = [["Club list"], [], ["Word", "Meaning"], ["cat", "a pet"], [True, "so"], [False, None], [12, "a number"]]
    found, report = reading(workbook(Notes=[["see", 1]], List=rows))
    assert (sorted(found.ranks), found.definitions) == (["cat", "false", "true"], {"cat": "a pet", "true": "so"})
    assert "Only 'List' was read" in str(report)
    assert "12 (row 7)" in str(report)


@pytest.mark.parametrize(
    ("language", "text", "encodings"),
    [
        ("fr", "cœur élève forêt garçon", ["cp1252", "iso8859-15", "mac-roman", "utf-16-be", "utf-32", "utf-32-le"]),
        ("de", "bär grün straße öl", ["latin-1", "cp850", "mac-roman"]),
        ("pl", "gęś jaźń miąższ żółć", ["cp1250", "iso8859-2"]),
        ("tr", "ağaç ılık ışık şeker", ["cp1254"]),
        ("el", "άνθρωπος λόγος νερό", ["cp1253", "iso8859-7", "utf-16-le"]),
        ("ru", "дом кот мир слово", ["cp1251", "koi8-r", "cp866", "utf-16-le", "utf-16-be"]),
    ],
)
def test_encodings(language, text, encodings):
    for encoding in encodings:
        assert words(text.replace(" ", "\r\n").encode(encoding), language) == sorted(text.split()), encoding


def test_cyrillic_in_an_old_encoding_is_not_taken_for_accented_latin():
    with pytest.raises(CannotPublish, match="not in the French alphabet"):
        reading("человек\nвремя\nработа\nслово\nместо\nвопрос\n".encode("cp1251"))


def test_one_damaged_line_does_not_garble_a_utf8_file():
    found, report = reading("été\nmère\n".encode() + b"for\xeat\n")
    assert sorted(found.ranks) == ["mère", "été"]
    assert report.left_out["damaged text"].count == 1


def test_the_encoding_and_column_can_be_overridden():
    assert words("þorn\nðe".encode("mac-iceland"), "is", encoding="mac-iceland") == ["ðe", "þorn"]
    table = "english,french\ncat,chat\ndog,chien"
    assert words("word,mot\ncat,chat\ndog,chien", column="Mot") == ["chat", "chien"]
    assert words(table, column="2") == ["chat", "chien", "french"]
    assert len(words(table, column="all")) == 6
    assert "Column 2 holds words too" in str(reading(table)[1])


def test_the_report_gives_each_reason_with_examples_and_lines():
    report = str(reading((SAMPLES / "untidy.txt").read_bytes() + "a\nice cream\nкот\nwhat?".encode())[1])
    for line in [
        "Words kept: 12",
        "a comment: 1: # my list (line 1)",
        "a blank line: 2: line 2, line 15",
        "a repeat: 1: word (line 16)",
        "an apostrophe: 1: don't (line 17)",
        "(it has a capital): 1: Paris (line 18)",
        "a digit: 1: b2b (line 19)",
        "a hyphen: 1: ice-cold (line 20)",
        "one letter: 1: a (line 21)",
        "a space: 1: ice cream (line 22)",
        "outside the language: 1: кот (line 23)",
        "a symbol: 1: what? (line 24)",
    ]:
        assert line in report


def test_hunspell_comes_with_a_warning():
    assert "Inflected forms are missing" in str(reading((SAMPLES / "hunspell.dic").read_bytes())[1])


def test_names_are_kept_on_request():
    assert words("monad\nnomad\nDamon") == ["monad", "nomad"]
    assert words("monad\nnomad\nDamon", keep_names=True) == ["Damon", "monad", "nomad"]


def test_a_definition_is_kept():
    assert (
        reading("AA rough, cindery lava [n -S]\nAB a muscle [n -S]")[0].definitions["aa"]
        == "rough, cindery lava [n -S]"
    )
    assert reading("aa,lava, rough\nab,a muscle")[0].definitions == {"aa": "lava, rough", "ab": "a muscle"}


@pytest.mark.parametrize(
    "text",
    [
        "dog 20\ncat 1000\nfish 3",
        'word,count\ndog,20\ncat,"1,000"\nfish,3',
        "dog;2,5\ncat;10,25\nfish;0,3",
        "word\trank\ndog\t2\ncat\t1\nfish\t3",
        '{"dog": 20, "cat": 1e3, "fish": 3}',
    ],
)
def test_a_count_ranks_commonness(text):
    assert reading(text)[0].ranks == {"cat": 1, "dog": 2, "fish": 3}


def test_with_no_counts_english_borrows_commonness_and_the_rest_are_familiar():
    borrowed = reading("cat\naalii\nzzyzzx", "en")[0].ranks
    assert [commonness(rank) for rank in borrowed.values()] == ["everyday", "rare", "rare"]
    assert set(reading("1. chat\n2. chien")[0].ranks.values()) == {FAMILIAR}


@pytest.mark.parametrize(
    ("content", "options", "cause"),
    [
        (b"rank,word,count\n", {}, "a header and no words"),
        (b"%PDF-1.7 words", {}, "a PDF"),
        (bytes(range(256)) * 8, {}, "not text"),
        (gzip.compress(b"cat\n" * 99)[:-9], {}, "gzip archive is damaged"),
        (zipped({"word/document.xml": "<w/>"}), {}, "Word"),
        (zipped({"xl/workbook.xml": "junk"}), {}, "spreadsheet is damaged"),
        (b'["cat", "dog"', {}, "JSON, but is damaged at line 1"),
        (b"[" * 100_000, {}, "nested"),
        (b"cat", {"encoding": "klingon"}, "no text encoding called 'klingon'"),
        (b"cat\n\xe9t\xe9", {"encoding": "utf-8"}, "Line 2 is not valid utf-8"),
        (b"cat,1\ndog,2", {"column": "7"}, "no column '7'"),
        ("\n".join(chr(0x4E00 + n) * 2 for n in range(70)), {"language": "zh"}, "70 different letters"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 50 else "",
)
def test_refusals_name_the_cause(content, options, cause):
    with pytest.raises(CannotPublish, match=cause):
        reading(content, **options)


def test_a_small_archive_of_gigabytes_is_refused():
    with pytest.raises(CannotPublish, match="over 100 MB"):
        reading(gzip.compress(b"\n" * 10_000_000) * 300)


@pytest.mark.parametrize("separator", ["\n", ",", " "])
def test_too_many_words_are_refused_before_they_are_read(separator):
    with pytest.raises(CannotPublish, match="over 5 million words"):
        reading(f"ab{separator}" * (wordlist.MOST_WORDS + 10_000))


FRAGMENTS = [*"\n\n\t ,;|\"'#/[]{}:1.-é\0İß\u0301", "cat", "Dog", "word", "count", "1e9", "sep=", '"a":', "\ud800"]


@given(
    st.binary() | st.lists(st.sampled_from(FRAGMENTS)).map(lambda parts: "".join(parts).encode(errors="surrogatepass")),
    st.builds(Options, st.sampled_from(["de", "tr", "xx"]), column=st.sampled_from(["", "", "2", "all"])),
)
def test_any_file_gives_a_playable_list_or_a_refusal(data, options):
    try:
        found, _ = read(data, options)
    except CannotPublish:
        return
    assert found.pack().unpack() == found
    assert list(Lexicon.from_ranks(found.ranks, found.alphabet)) == sorted(found.ranks)
