"""The widgets: one thin class a file. Traits go in, and a scene comes out."""
