"""What happens next? Each question is played out in a real game, to see which option happens."""
