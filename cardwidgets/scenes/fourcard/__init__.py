"""What the 4 Card! widgets show, as plain JSON."""
