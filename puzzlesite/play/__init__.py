"""Games, and the daily puzzles."""
