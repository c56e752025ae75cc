"""The coach: what each move is worth, and why. The bot `strong` plays by the same evaluation."""
