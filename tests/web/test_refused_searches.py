import gc
import weakref

import numpy as np
import pytest

from puzzlesite.web.admission import Overloaded

pytestmark = pytest.mark.usefixtures("small")


def test_a_refused_search_frees_its_arrays_without_a_collection(client, monkeypatch):
    arrays = []

    def group_words(*_):
        array = np.zeros(1)
        arrays.append(weakref.ref(array))
        raise Overloaded

    monkeypatch.setattr("solvers.anagrams.search.group_words", group_words)
    gc.disable()
    try:
        assert client.get("/api/v1/anagrams?phrase=dormitory").status_code == 503
        assert [array() for array in arrays] == [None]
    finally:
        gc.enable()
