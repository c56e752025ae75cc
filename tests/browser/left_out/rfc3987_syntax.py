"""Stands in for a package that spends seconds on a grammar whenever a Jupyter server starts."""

raise ImportError("jsonschema does without it, and only checks no IRIs.")
