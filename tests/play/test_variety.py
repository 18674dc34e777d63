from random import Random

import pytest

from solvers.budget import UNLIMITED
from solvers.play.dealing import deal_game
from solvers.play.variety import deal_unlike, tiles_of
from tests.asking import each_kind


@pytest.mark.slow
@each_kind("deals_games")
def test_the_default_list_has_two_years_of_dailies_with_no_repeat(british, kind):
    rng, days_away = Random(0), {}

    def deal(options):
        return deal_game(kind, {**kind.game.deal_params, **options}, rng, british, UNLIMITED)

    for _ in range(732):
        days_away[tiles_of(kind, deal_unlike(kind, deal, days_away))] = 1
    assert len(days_away) == 732
