"""Tile puzzles and their solvers. Nothing here knows a framework, a file or a setting."""
