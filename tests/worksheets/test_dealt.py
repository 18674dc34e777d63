"""Every answer that a dealt sheet prints, against a plain solver."""

import re
from collections import Counter

import pytest

from puzzlesite.puzzles.solving import Solver
from solvers.languages.english import LANGUAGE as ENGLISH
from tests.asking import kinds
from tests.worksheets.plain import Paper, is_loop, is_on_board, rows_of, text_of, value_of

LEVELS = ["easy", "medium", "hard", "expert"]
each_level = pytest.mark.parametrize("level", LEVELS)


@pytest.fixture(scope="module")
def words(british):
    """Each word that could be on a sheet, with whether it is common."""
    found = (british.find(word) for word in british if word.isascii())
    return {word.spelling.lower(): word.rank <= british.last_common_rank for word in found}


@pytest.fixture
def sheet(client, small, british, monkeypatch):
    monkeypatch.setattr(Solver, "lexicon", british)

    def sheet(kind, puzzles=4, **params):
        paper = Paper(client.get("/worksheet/", {"kind": kind, "puzzles": puzzles, "seed": "test", **params}).text)
        assert len(paper.puzzles) == len(paper.lines) == puzzles
        return list(zip(paper.puzzles, paper.lines, strict=True))

    return sheet


def listed(line, words):
    """The answers of a line, which are all fit and common, and how many it says there are."""
    answers, count = re.fullmatch(r"(.*?)(?: \([\d,]+ of ([\d,]+)\))?", line).groups()
    assert all(words[word] and not ENGLISH.is_unfit(word) for word in answers.replace(",", "").split())
    return answers.split(", "), int(count.replace(",", "")) if count else answers.count(",") + 1


def made_from(tiles, words, shortest=3):
    pool = Counter(tiles)
    return [word for word in words if len(word) >= shortest and pool.keys() >= set(word) and Counter(word) <= pool]


def fit_and_common(answers, words):
    return {word for word in answers if words[word] and not ENGLISH.is_unfit(word)}


@pytest.mark.slow
@each_level
def test_a_racks_key_has_every_longest_common_word(sheet, words, level):
    for puzzle, line in sheet("letters", level=level):
        (answers, count), every = listed(line, words), made_from(rack := "".join(rows_of(puzzle)[0]), words)
        longest = max(map(len, common := fit_and_common(every, words)))
        assert {word for word in common if len(word) == longest} <= set(answers) <= common
        assert (count, ENGLISH.shows_unfit(rack)) == (len(every), False)


@pytest.mark.slow
@each_level
def test_a_conundrums_key_has_its_only_answer(sheet, words, level):
    for puzzle, line in sheet("conundrum", 8, level=level):
        assert listed(line, words) == (made_from(rack := "".join(rows_of(puzzle)[0]), words, 9), 1)
        assert not ENGLISH.shows_unfit(rack)


@pytest.mark.slow
@each_level
def test_a_phrases_key_has_every_common_anagram(sheet, words, level):
    for puzzle, line in sheet("anagrams", level=level):
        parts = made_from(phrase := "".join(rows_of(puzzle)[0]), words)
        every = {(one, other) for one in parts for other in ["", *parts] if sorted(one + other) == sorted(phrase)}
        every = {tuple(sorted(filter(None, pair))) for pair in every} - {(phrase,)}
        answers, count = listed(line, words)
        common = {each for each in every if fit_and_common(each, words) == set(each)}
        assert ({tuple(sorted(answer.split())) for answer in answers}, count) == (common, len(every))


@pytest.mark.slow
@each_level
def test_a_honeycombs_key_has_every_common_word(sheet, words, level):
    for puzzle, line in sheet("honeycomb", level=level):
        rows = rows_of(puzzle)
        letters = {letter for row in rows for letter in row}
        every = [word for word in words if len(word) > 3 and rows[1][1] in word and letters >= set(word)]
        answers, count = listed(line, words)
        assert (set(answers), count) == (fit_and_common(every, words), len(every))


@pytest.mark.slow
@pytest.mark.parametrize("options", [*({"level": level} for level in LEVELS), {"rich": "true"}], ids=str)
def test_a_boards_key_has_every_common_word(sheet, words, options):
    for puzzle, line in sheet("boggle", 2, **options):
        rows = rows_of(puzzle)
        every = [word for word in made_from("".join(map("".join, rows)), words) if is_on_board(word, rows)]
        answers, count = listed(line, words)
        assert (set(answers), count) == ({word for word in every if words[word]}, len(every))


@each_level
@pytest.mark.parametrize("young", ["", "small", "sums", "small sums"])
def test_a_targets_key_makes_it_from_the_cards(sheet, level, young):
    for puzzle, line in sheet("numbers", 10, level=level, **dict.fromkeys(young.split(), "true")):
        target, cards = int(re.search(r"Make (\d+)", puzzle)[1]), rows_of(puzzle)[0]
        working, value = line.split(" = ")
        assert value_of(working, cards) == int(value) == target
        assert "small" not in young or (max(map(int, cards)) <= 10 and target <= (20 if level == "easy" else 100))
        assert "sums" not in young or re.fullmatch(r"\d+( \+ \d+)*( − \d+)*", working)


@each_level
def test_a_hands_key_is_a_loop_of_its_tiles(sheet, level):
    for puzzle, line in sheet("dominoes", level=level):
        chain = [tile.split("-") for tile in line.split()]
        assert sorted(map(sorted, chain)) == sorted(map(sorted, re.findall(r'aria-label="(\d+)-(\d+)"', puzzle)))
        assert is_loop(chain)


def test_no_answer_comes_twice_and_every_target_can_be_made(sheet):
    assert len({line for _, line in sheet("anagrams", 30, level="easy")}) == 30
    for puzzle, line in sheet("mixed", 30, with_numbers="true", level=""):
        assert f"Make {line.split()[-1]}." in puzzle


def test_a_mixed_sheet_has_the_kinds_that_were_ticked_or_else_all(sheet):
    def tasks(**options):
        return [text_of(puzzle)[:12].strip("0123456789. ")[:9] for puzzle, _ in sheet("mixed", **options)]

    assert tasks(with_dominoes="true", with_conundrum="true", level="easy") == ["Make one "] * 2 + ["Lay every"] * 2
    assert len(set(tasks(puzzles=len(kinds("deals_games"))))) == len(kinds("deals_games"))


def test_even_a_rich_sheet_prints_the_same_twice_however_busy_the_machine(sheet, settings):
    first = sheet("boggle", 3, rich="true")
    settings.SEARCH_SECONDS = 1
    assert sheet("boggle", 3, rich="true") == first


def test_a_sheet_gets_a_seed_and_bad_options_are_named(client, small):
    reply = client.get("/worksheet/?kind=numbers&puzzles=3", follow=True)
    assert client.get(reply.redirect_chain[0][0]).text == reply.text
    for query, message in (
        ("puzzles=31", "from 1 to 30"),
        (f"title={'x' * 61}", "most is 60"),
        ("paper=a3", "a4 or letter"),
    ):
        assert message in client.get(f"/worksheet/?kind=numbers&{query}", follow=True).text


def test_a_starter_has_a_clock_and_a_new_puzzle_each_time(client, small):
    pages = [client.get("/starter/?kind=numbers").text for _ in range(5)]
    assert all('data-seconds="60"' in page and " revealed" not in page for page in pages)
    assert len({re.search(r"Make \d+", page)[0] for page in pages}) > 1
