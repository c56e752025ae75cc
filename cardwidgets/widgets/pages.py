"""The built front end, and one self-contained HTML page around it."""

import json
import zlib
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
<style>body{{margin:0}}main{{max-width:1000px;margin:auto;padding:4px;
--room:min(100dvh - 8px,48em)}}</style>
</head>
<body>
<main>{widget}</main>
<script type="module">{starter}</script>
</body>
</html>
"""


@cache
def bundle(file_name: str) -> str:
    """The text of a built script or stylesheet."""
    return (_BUNDLES / file_name).read_text(encoding="utf-8")


def embedded(name: str, traits: Mapping[str, object], still: str) -> str:
    """The markup of one widget. `page.js` starts each that it finds on a page."""
    widget = json.dumps({"script": bundle(f"{name}.js"), "traits": traits}, separators=(",", ":"))
    data = widget.replace("<", "\\u003c")  # So that a name like </script> stays text.
    return (
        f"<style>{bundle(f'{name}.css')}</style><noscript>{still}</noscript>"
        f'<script type="application/json" data-widget="{zlib.crc32(data.encode())}">{data}</script>'
    )


def page(title: str, name: str, traits: Mapping[str, object], still: str) -> str:
    """A page that shows the bundle `name` with these traits, and asks nothing of any server."""
    return bare_page(title, embedded(name, traits, still), bundle("page.js"))


def bare_page(title: str, markup: str, script: str) -> str:
    """A page that one widget fills."""
    return _PAGE.format(title=escape(title), widget=markup, starter=script)
