"""The built front end, and one self-contained HTML page around it."""

import json
from collections.abc import Mapping
from functools import cache
from html import escape
from pathlib import Path

_BUNDLES = Path(__file__).parents[1] / "frontend" / "bundles"

_PAGE = """<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<link rel="icon" href="data:,">
<title>{title}</title>
<style>body{{margin:0}}main{{max-width:1000px;margin:auto;padding:8px}}{css}</style>
</head>
<body>
<main><noscript>{still}</noscript></main>
<script type="application/json" id="widget">{widget}</script>
<script type="module">{starter}</script>
</body>
</html>
"""


@cache
def bundle(file_name: str) -> str:
    """The text of a built script or stylesheet."""
    return (_BUNDLES / file_name).read_text(encoding="utf-8")


def page(title: str, name: str, traits: Mapping[str, object], still: str) -> str:
    """A page that shows the bundle `name` with these traits, and asks nothing of any server."""
    widget = json.dumps({"script": bundle(f"{name}.js"), "traits": traits}, separators=(",", ":"))
    return _PAGE.format(
        title=escape(title),
        css=bundle(f"{name}.css"),
        still=still,
        widget=widget.replace("<", "\\u003c"),  # So that a name like </script> stays text.
        starter=bundle("page.js"),
    )
