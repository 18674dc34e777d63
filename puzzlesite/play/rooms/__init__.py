"""Matches, against the computer or in a room. Each is a row, so any node can serve it, and no timer is needed."""
