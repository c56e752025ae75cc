"""What a referee tells two players with real cards."""
