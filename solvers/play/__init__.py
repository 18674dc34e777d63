"""The rules of play, whatever the puzzle: state in, a move, state out.

`scoring` holds the one rule of who scores. `Round.standing` applies it to a link or to players' paper lists, and
`MatchRound.scored` to a round in a room.
"""
