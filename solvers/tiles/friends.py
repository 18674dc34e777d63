"""The tiles of Words With Friends."""

from solvers.messages import gettext_lazy
from solvers.tiles.tile_set import TileSet

TILES = TileSet(
    name=gettext_lazy("Words With Friends"),
    values={"en": {1: "aeiorst", 2: "dlnu", 3: "ghy", 4: "bcfmpw", 5: "kv", 8: "x", 10: "jqz"}},
    bonus=35,
)
