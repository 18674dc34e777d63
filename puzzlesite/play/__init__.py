"""Playing on the site: a link's game, the daily puzzles, results and rooms. The rules are in `solvers.play`."""
