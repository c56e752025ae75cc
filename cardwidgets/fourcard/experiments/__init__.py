"""Many games or rounds, played and counted."""
