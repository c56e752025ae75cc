"""Puzzles: win the round in a few shots, with every card that matters face up."""
