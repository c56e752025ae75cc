"""Games, rallies and maps, to and from text."""
