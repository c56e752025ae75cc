"""Speed, memory and strength, each beside a baseline from the same run. See docs/figures.md."""
