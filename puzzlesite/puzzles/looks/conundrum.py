from django import template

from puzzlesite.puzzles.looks import Look

register = template.Library()
LOOK = Look(lines=lambda solution: (answer.word for answer in solution.words))
