from random import Random

import pytest

pytestmark = pytest.mark.usefixtures("small")


def test_words_that_take_too_many_steps_to_fit_are_refused_and_told_so(client, monkeypatch):
    monkeypatch.setattr("puzzlesite.worksheets.making.STEPS_TO_SPELL", 100_000)
    rng = Random(1)
    words = ["".join(rng.choices("etaoinshrdl", k=30)) for _ in range(60)]

    def sheet_of(some):
        return client.get("/spelling/", {"words": ",".join(some), "style": "boggle", "seed": 1}).text

    assert "These words take too long to fit" in sheet_of(words)
    assert "These words take too long to fit" not in sheet_of(["cat", "dog"])
