"""What each widget shows, as plain JSON. Nothing here imports Jupyter."""
