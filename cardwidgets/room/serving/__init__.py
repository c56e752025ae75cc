"""How a room is reached: its door, its sockets and the learner's page."""
