"""Tile puzzles and their solvers. Nothing here knows a framework or a setting, and only `jit` touches a file."""
