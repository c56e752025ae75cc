"""What both games stand on. Nothing here knows a game."""
