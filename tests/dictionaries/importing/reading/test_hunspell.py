import os
import shutil
import subprocess
from pathlib import Path
from random import Random

import pytest

from puzzlesite.dictionaries.importing.reading import hunspell
from puzzlesite.dictionaries.wordlist import CannotPublish
from tests.dictionaries.files import SAMPLES, reading, said, words, zipped
from tests.dictionaries.uploading import run, words_of

DEBIAN = Path("/usr/share/hunspell")
UTF8 = os.environ | {"LC_ALL": "C.UTF-8"}
AFF = """SET UTF-8
CIRCUMFIX X
NEEDAFFIX ~
FORBIDDENWORD !
SFX S Y 1
SFX S 0 s .
SFX A Y 1
SFX A e able/SU e
SFX N N 1
SFX N 0 ing .
SFX T Y 1
SFX T en t/GX en
SFX M Y 1
SFX M 0 at/~S .
PFX U Y 1
PFX U 0 un .
PFX G Y 1
PFX G 0 ge/X .
PFX R Y 1
PFX R 0 re/S .
"""


@pytest.mark.parametrize(
    ("dic", "forms"),
    [
        ("use/A", "use usable usables unusable unusables"),  # A suffix allows further affixes.
        ("lock/NU", "lock locking unlock"),  # N joins with no prefix.
        ("machen/T", "machen gemacht"),  # Both halves of a circumfix, or neither.
        ("form/M", "form formats"),
        ("run/R", "run rerun reruns"),  # A prefix allows a suffix.
        ("cat/S\ndog/S\ndogs/!", "cat cats dog"),
        ("cat\nfoo/S!", "cat"),
    ],
)
def test_a_stem_gets_the_forms_that_its_flags_allow(dic, forms):
    assert words(zipped({"a.dic": f"9\n{dic}", "a.aff": AFF})) == sorted(forms.split())


def test_in_an_extension_a_pair_wins_over_anything_larger():
    files = {"th_en.dat": "big\n" * 999, "hyph_en.dic": "a1b\n" * 999, "d/en.dic": "1\ncat/S", "d/en.aff": AFF}
    assert words(zipped(files)) == ["cat", "cats"]


def test_the_aff_says_the_encoding():
    files = {
        "a.dic": "1\nкот/S".encode("cp1251"),
        "a.aff": "SET microsoft-cp1251\nSFX S Y 1\nSFX S 0 ы .".encode("cp1251"),
    }
    assert words(zipped(files), "be") == ["кот", "коты"]


def test_stems_alone_come_with_a_warning():
    assert said((SAMPLES / "hunspell.dic").read_bytes()).startswith("Inflected forms are missing")
    assert words("3\n" + "cat\n" * 3_000 + "dog/S") == ["cat", "dog"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [(AFF, "together with its .dic"), (zipped({"a.dic": "1\ncat/S", "a.aff": "SFX S Y many"}), ".aff is damaged")],
    ids=["alone", "damaged"],
)
def test_an_aff_that_cannot_be_used_is_refused(content, cause):
    with pytest.raises(CannotPublish, match=cause):
        reading(content)


def test_the_command_takes_the_aff_that_is_given_or_the_one_beside_the_dic(small, tmp_path):
    (dic := tmp_path / "a.dic").write_text("1\ncat/S")
    (other := tmp_path / "other.aff").write_text(AFF)
    run("import_words", dic, other, "--name", "given", "--language", "ga")
    other.rename(tmp_path / "a.aff")
    run("import_words", dic, "--name", "beside", "--language", "ga")
    assert words_of("given") == words_of("beside") == ["cat", "cats"]


@pytest.mark.slow
@pytest.mark.parametrize(("name", "fewest"), [("es_ES", 600_000), ("en_GB", 150_000), ("fr", 400_000)])
def test_a_sample_has_the_verdicts_of_the_hunspell_program(name, fewest):
    if not (shutil.which("hunspell") and (DEBIAN / f"{name}.dic").exists()):
        pytest.skip(f"hunspell or its {name} is not installed")
    entries, rules = hunspell.load(*((DEBIAN / f"{name}.{end}").read_bytes() for end in ("dic", "aff")))
    forms = {word for _, word in hunspell.every_form(entries, rules)}
    assert len(forms) > fewest

    # Near misses are likelier than random letters to be forms that are missing here.
    rng, plain = Random(1), sorted(word for word in forms if word.isalpha() and word.islower() and len(word) > 3)
    sample = rng.sample(plain, 5_000)
    sample += [word[:-2] + rng.choice(plain)[-3:] for word in sample] + [
        rng.choice(plain)[:2] + word for word in sample
    ]
    command = ["hunspell", "-G", "-i", "utf-8", "-d", DEBIAN / name]
    accepted = subprocess.run(command, input="\n".join(sample), capture_output=True, encoding="utf-8", env=UTF8).stdout
    assert set(accepted.split()) == forms.intersection(sample)
