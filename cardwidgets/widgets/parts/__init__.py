"""What widgets hold: each part keeps some of their state, and may answer requests itself."""
