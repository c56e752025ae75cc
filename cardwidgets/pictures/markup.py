"""HTML for still pictures: what shows as a cell's result, and wherever widgets cannot run.

Styles are inline, because an untrusted notebook drops `<style>`. It drops SVG too, but keeps
the text inside, so each card carries its name. Every plain `str` is escaped on the way in.
"""

import json
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from html import escape
from pathlib import Path
from typing import Any

FELT = "#17604a"
MARK = "#ffc531"
INK = "#1b2430"
CARD_WIDTH, CARD_HEIGHT = 60, 84


class Html(str):
    """Text that is already markup, and is not escaped again."""

    __slots__ = ()


def tag(name: str, *children: str, **attributes: object) -> Html:
    """An element. In attributes' names `_` stands for `-`, and `None` leaves one out."""
    written = "".join(
        f' {key.strip("_").replace("_", "-")}="{escape(str(value))}"'
        for key, value in attributes.items()
        if value is not None
    )
    return Html(f"<{name}{written}>{joined(children)}</{name}>")


def joined(children: Iterable[str]) -> Html:
    """Pieces of text and markup, one after another."""
    return Html("".join(c if isinstance(c, Html) else escape(c, quote=False) for c in children))


@cache
def artwork(game: str) -> dict[str, Any]:
    """A game's one set of artwork. The front end draws from the same file."""
    return dict(json.loads((Path(__file__).parent / "artwork" / f"{game}.json").read_bytes()))


def marks(art: Mapping[str, Any], layout: Iterable[Sequence[Any]], **names: str) -> Html:
    """Draw a layout of `[path, paint, x, y, scale, turn]`, as the front end's `Marks.tsx` does.

    `names` fills in a layout's open choices: `suit="clubs"` draws that path for `suit`.
    """
    return joined(
        tag(
            "path",
            d=art["paths"][names.get(path, path)],
            fill=art["paints"][names.get(paint, paint)],
            transform=f"translate({x} {y}) scale({scale}) rotate({turn})",
        )
        for path, paint, x, y, scale, turn in layout
    )


def card(face: str, spoken: str, *, marked: bool = False, colour: str = INK) -> Html:
    """A card around the SVG in `face`. `marked` rings a card that decided something."""
    picture = tag("svg", face, viewBox=f"0 0 {CARD_WIDTH} {CARD_HEIGHT}", style="display:block")
    border = f"4px solid {MARK}" if marked else "1px solid #8a939e"
    style = (
        f"display:inline-block;vertical-align:middle;width:{CARD_WIDTH}px;height:{CARD_HEIGHT}px;"
        f"margin:2px;border:{border};border-radius:7px;background-color:#ffffff;color:{colour};"
        "font-size:18px;font-weight:bold;text-align:center;overflow:hidden"
    )
    return tag("span", picture, role="img", aria_label=spoken, title=spoken, style=style)


def group(label: str, *children: str) -> Html:
    """Cards with a few words under them, to stand beside other groups on the felt."""
    style = "display:inline-block;vertical-align:middle;margin:4px 10px;text-align:center"
    return tag("div", tag("div", *children), tag("div", label), style=style)


def felt(*children: str) -> Html:
    """The green table top."""
    style = f"background-color:{FELT};color:#ffffff;padding:10px;text-align:center"
    return tag("div", *children, style=style)


def sentence(headline: str, rest: str = "") -> Html:
    """What happened, in bold, and why."""
    style = "margin:10px 14px;font-size:16px;unicode-bidi:plaintext"
    return tag("p", tag("b", headline), f" {rest}", style=style)


def table(head: Sequence[str], rows: Iterable[Sequence[str]], marked: int | None = None) -> Html:
    """A table, with the row at index `marked` picked out."""

    def row(cell: str, texts: Sequence[str], *, bold: bool = False) -> Html:
        look = "font-weight:bold;background-color:#fff0c2" if bold else "background-color:#ffffff"
        style = f"text-align:left;padding:4px 14px;color:{INK};{look}"
        return tag("tr", *(tag(cell, text, style=style) for text in texts))

    body = (row("td", texts, bold=index == marked) for index, texts in enumerate(rows))
    style = "width:100%;border-collapse:collapse;margin:0;font-size:14px;table-layout:auto"
    return tag("table", tag("thead", row("th", head)), tag("tbody", *body), style=style)


def still(*children: str) -> Html:
    """The frame of a still picture. It brings its own colours, so it reads in any theme."""
    style = (
        f"max-width:760px;border:1px solid #8a939e;border-radius:10px;overflow:hidden;color:{INK};"
        "background-color:#ffffff;font-family:system-ui,sans-serif;font-size:14px;line-height:1.4"
    )
    return tag("div", *children, class_="cardwidgets-still", style=style)
