"""Cards and decks, what a round scores, and the exact odds."""
