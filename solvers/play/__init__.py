"""The rules of play, whatever the puzzle: state in, a move, state out."""
