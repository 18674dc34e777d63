"""The picture that a link unfolds into when it is pasted into a chat."""

import re
import textwrap
from collections.abc import Iterable
from io import BytesIO
from itertools import chain
from pathlib import Path

from django.conf import settings
from PIL import Image, ImageDraw, ImageFont

from puzzlesite.puzzles.looks import Look
from puzzlesite.puzzles.pieces import spots
from puzzlesite.web.colours import EDGE, FELTS, INK, IVORY, MARKS
from solvers.kind.layout import Layout, Piece
from solvers.languages.language import Language

RUBIK = settings.ASSETS / "static/vendor/rubik/rubik-latin-wght-normal.woff2"
DEJAVU = Path(__file__).parent / "fonts" / "DejaVuSans-Bold.ttf"  # For whatever is not plain Latin.
IN_RUBIK = re.compile("[\x20-\xffœŒ‘’“”…]*")
WIDTH, HEIGHT = 1200, 630
STAGE = (60, 140, WIDTH - 60, HEIGHT - 120)  # Where the pieces go.
SMOOTHING = 2  # Pillow does not smooth shapes, so draw large and shrink.

Rows = list[tuple[Piece, ...]]


def draw_preview(look: Look, layout: Layout, language: Language) -> bytes:
    image = _felt(look.felt)
    canvas = ImageDraw.Draw(image)
    rude = _reads_rudely(layout, language)
    task = "" if rude else textwrap.shorten(layout.task, 90, placeholder="…")
    _write(canvas, f"{look.name} · Tilewright", WIDTH / 2, 76, 40, "white", room=WIDTH - 100)
    _write(canvas, task, WIDTH / 2, HEIGHT - 66, 52, "white", room=WIDTH - 100)

    left, top, right, bottom = STAGE
    side, rows = _fit(layout, right - left, bottom - top)
    y = (top + bottom - side * len(rows)) / 2
    for row in rows:
        x = (left + right - side * _squares(row)) / 2
        for piece in row:
            if piece.text:
                _draw_piece(canvas, Piece(" ") if rude else piece, x, y, side)  # Face down, if it reads rudely.
            x += side * piece.squares
        y += side
    image.reduce(SMOOTHING).save(png := BytesIO(), "PNG", compress_level=3)
    return png.getvalue()


def _felt(name: str) -> Image.Image:
    """The cloth, lit from above."""
    size = WIDTH * SMOOTHING, HEIGHT * SMOOTHING
    distance = Image.radial_gradient("L").resize(size, Image.Resampling.BILINEAR, box=(0, 128, 256, 256))
    cloth = Image.new("RGB", size, FELTS[name])
    cloth.paste("white", mask=distance.point(lambda far: max(0, 30 - far // 6)))
    return cloth


def _reads_rudely(layout: Layout, language: Language) -> bool:
    """Tiles are read along each row, and either down each column of a board or through all the rows."""

    def text(line: Iterable[Piece]) -> str:
        return "".join(piece.text or " " for piece in line)

    if layout.has_words:
        return language.says_blocked(" ".join([layout.task, *map(text, layout.rows)]))
    others = zip(*layout.rows, strict=True) if layout.is_board else [chain(*layout.rows)]
    lines = map(text, [*layout.rows, *others])
    return language.says_blocked(layout.task) or any(map(language.shows_blocked, lines))


def _fit(layout: Layout, width: int, height: int) -> tuple[float, Rows]:
    """The side of a square, as large as will fit, and the rows as they are wrapped for that."""
    longest = max(1, *map(len, layout.rows))
    stays_whole = layout.is_board or _squares(max(layout.rows, key=len)) <= 12
    sizes = [longest] if stays_whole else range(longest, 3, -1)

    def wrapped(size: int) -> Rows:
        return [row[at : at + size] for row in layout.rows for at in range(0, len(row) or 1, size)]

    def side(rows: Rows) -> float:
        return min(150, height / len(rows), width / max(1, *map(_squares, rows)))

    best = max(map(wrapped, sizes), key=side)
    return side(best), best


def _squares(row: tuple[Piece, ...]) -> int:
    return sum(piece.squares for piece in row)


def _draw_piece(canvas: ImageDraw.ImageDraw, piece: Piece, x: float, y: float, side: float) -> None:
    gap = side * 0.05

    def at(across: float, down: float) -> tuple[float, float]:
        """From hundredths of a square to pixels."""
        wide = (side * piece.squares - 2 * gap) / piece.squares
        return SMOOTHING * (x + gap + wide * across / 100), SMOOTHING * (y + gap + (side - 2 * gap) * down / 100)

    line = max(1, round(side / 25))
    corner = side * SMOOTHING / 6
    canvas.rounded_rectangle((at(0, 6), at(100 * piece.squares, 106)), corner, EDGE)
    canvas.rounded_rectangle((at(0, 0), at(100 * piece.squares, 100)), corner, MARKS.get(piece.mark, IVORY))
    for square in range(1, piece.squares):
        canvas.line((at(100 * square, 12), at(100 * square, 88)), EDGE, line)
    for across, down, radius, colour in spots(piece):
        canvas.ellipse((at(across - radius, down - radius), at(across + radius, down + radius)), colour)
    if not piece.pips:
        _write(canvas, piece.text, x + side / 2, y + side / 2, side * 0.55, INK, room=side * 0.75)
    if piece.value is not None:
        _write(canvas, str(piece.value), x + side * 0.8, y + side * 0.81, side * 0.19, INK)


def _write(
    canvas: ImageDraw.ImageDraw, text: str, x: float, y: float, size: float, colour: str, room: float = WIDTH
) -> None:
    if (length := _font(text, size).getlength(text) / SMOOTHING) > room:
        size *= room / length
    canvas.text((x * SMOOTHING, y * SMOOTHING), text, colour, _font(text, size), anchor="mm")


def _font(text: str, size: float) -> ImageFont.FreeTypeFont:
    if not IN_RUBIK.fullmatch(text):
        return ImageFont.truetype(DEJAVU, size * SMOOTHING)
    font = ImageFont.truetype(RUBIK, size * SMOOTHING)
    font.set_variation_by_axes([650])
    return font
