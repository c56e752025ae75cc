"""Cards and shots, and which shot wins. Nothing here knows of a game in progress."""
