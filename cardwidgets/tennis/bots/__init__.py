"""Computer players: the built-in ones, and a learner's own."""
