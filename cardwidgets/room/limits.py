"""What a room takes. docs/limits.md lists these."""

LEARNERS = 120
JOINS = 300  # In a room's life, those who were removed included.
NAME_CHARACTERS = 30
MESSAGE_BYTES = 2_000
MESSAGES_A_SECOND, MESSAGES_AT_ONCE = 10, 30
STRANGERS, STRANGER_SECONDS = 150, 10  # Sockets that have not joined, and how long each may stay.
FINISHED_GAMES = 500
