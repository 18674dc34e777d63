"""Countdown's tiles, which have no values. One bag holds the vowels, and another the consonants."""

from solvers.messages import gettext_lazy
from solvers.tiles.tile_set import TileSet

TILES = TileSet(
    name=gettext_lazy("Countdown"),
    # English has the show's. The others are in the proportions of their common words, with one of each scarce letter.
    bags={
        "en": ("a15 e21 i13 o13 u5", "b2 c3 d6 f2 g3 h2 j1 k1 l5 m4 n8 p4 q1 r9 s9 t9 v1 w1 x1 y1 z1"),
        "fr": ("a11 e23 i12 o8 u6 y1", "b2 c6 d3 f2 g2 h2 j1 l6 m4 n11 p4 q1 r12 s11 t11 v2 x1 z1"),
        "es": ("a19 e15 i12 o13 u4", "b2 c7 d6 f1 g2 h1 j1 l6 m4 n10 ñ1 p4 q1 r12 s10 t7 v2 x1 y1 z1"),
        "nl": ("a10 e24 i10 o9 u3", "b3 c3 d6 f2 g5 h3 j2 k4 l6 m3 n11 p3 r11 s8 t9 v3 w2 z1"),
    },
)
