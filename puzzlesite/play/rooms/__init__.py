"""Matches, against the computer or in a room. Each is a row, so any node can serve it, and no timer is needed.

`views` and `api` take a move, `moves` says who may make it, and `store` saves the `Match` that results. A room is
scored by `MatchRound.scored`, in `solvers/play/match_round.py`, under the rule in `solvers/play/scoring.py`.
"""
