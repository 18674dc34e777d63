"""Reading a printed sheet as a pupil does, and solving it in the plainest way."""

import html
import re
from collections import Counter
from fractions import Fraction
from itertools import pairwise, product

DIRECTIONS = [step for step in product((-1, 0, 1), repeat=2) if any(step)]


def text_of(markup):
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", markup)).split())


class Paper:
    def __init__(self, page):
        _, self.sheet, self.key = re.split(r'<article class="sheet[^>]*>', page)
        self.puzzles = re.split(r'<li class="[^>]*>', self.sheet)[1:]
        self.lines = [text_of(line.partition("</ol>")[0]) for line in re.split(r'<li class="[^>]*>', self.key)[1:]]


def rows_of(puzzle):
    return [
        text_of(row).lower().split() for row in re.findall(r'(?s)class="row">(.*?)(?=<span class="row|</div>)', puzzle)
    ]


def grids_in(markup):
    return [label.lower().split() for label in re.findall(r'role="img" aria-label="([^"]*)"', markup)]


def places_of(word, grid):
    """Each set of cells along which a word can be read, with a direction that it goes in."""
    cells = {(row, column): letter for row, line in enumerate(grid) for column, letter in enumerate(line)}
    found = {}
    for (row, column), (down, across) in product([cell for cell in cells if cells[cell] == word[0]], DIRECTIONS):
        path = [(row + down * place, column + across * place) for place in range(len(word))]
        if all(cells.get(cell) == letter for cell, letter in zip(path, word, strict=True)):
            found[frozenset(path)] = down, across
    return found


def lines_of(grid):
    side, lines = len(grid), []
    for (row, column), (down, across) in product(product(range(side), repeat=2), DIRECTIONS):
        if not (0 <= row - down < side and 0 <= column - across < side):
            path = [(row + down * place, column + across * place) for place in range(side)]
            lines.append("".join(grid[y][x] for y, x in path if 0 <= y < side and 0 <= x < side))
    return lines


def is_on_board(word, rows, path=()):
    if not word:
        return True
    near = [(path[-1][0] + y, path[-1][1] + x) for y, x in DIRECTIONS] if path else product(range(12), repeat=2)
    cells = [(y, x) for y, x in near if 0 <= y < len(rows) and 0 <= x < len(rows[0]) and (y, x) not in path]
    return any(
        word.startswith(rows[y][x]) and is_on_board(word[len(rows[y][x]) :], rows, (*path, (y, x))) for y, x in cells
    )


def value_of(working, cards):
    """If it uses only these cards."""
    assert Counter(re.findall(r"\d+", working)) <= Counter(cards)
    python = re.sub(r"\d+", r"Fraction(\g<0>)", working).translate(str.maketrans("×÷−", "*/-"))
    return eval(python, {"Fraction": Fraction})


def is_loop(chain):
    return all(one[1] == other[0] for one, other in pairwise([*chain, chain[0]]))
