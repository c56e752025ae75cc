"""Many games between bots: running them, summing them up and drawing the result."""
