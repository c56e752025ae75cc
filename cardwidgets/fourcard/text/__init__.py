"""Games, to and from text."""
