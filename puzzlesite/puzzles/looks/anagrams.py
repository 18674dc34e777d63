from django import template

from puzzlesite.puzzles.looks import Look

register = template.Library()
LOOK = Look(first_page=20, lines=lambda solution: map(" ".join, solution.anagrams))
