"""Scripts for working on the project. None is part of the package."""
