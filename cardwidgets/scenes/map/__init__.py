"""What `HierarchyMap` shows."""
