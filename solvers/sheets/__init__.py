"""Exercises to print: dealt from any game, or made of somebody's own words."""
