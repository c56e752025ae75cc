"""A verdict, acted out: where everything stands at each question, and the still of the last.

`frontend/shared/acting/Acting.tsx` plays the same beats. It knows no rule, and only moves things.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple, TypedDict

from cardwidgets.pictures.markup import CARD_HEIGHT, CARD_WIDTH, INK, MARK, Html, tag

WIDTH, HEIGHT = 440, 200
ROWS = 50, 150
NET = HEIGHT // 2
_LEFT, _RIGHT, _FIGURES, _PITCH = 100, 298, 386, 66
_OUTWARD = -1, 1

# Its name from beat to beat, its centre, the words of its look, and its text or its card.
# A look starts with its kind: card, slot, link, sign, tag or badge.
Sprite = tuple[str, int, int, str, str]


class Beat(TypedDict):
    """One frame. The first only sets the cards out, and each of the others asks a question."""

    question: str
    answer: str
    sprites: list[Sprite]


class Placed(NamedTuple):
    """A sprite whose `column` is counted in cards. A card's `name` is its side and its place."""

    name: str
    column: float
    y: int
    look: str
    text: str = ""


def laid_out(placed: Iterable[Placed]) -> list[Sprite]:
    """Centred, and overlapping as much as they must. They keep their order from beat to beat."""
    placed = sorted(placed, key=lambda each: (not each.look.startswith("card"), each.name))
    last = max((each.column for each in placed), default=0)
    pitch = min(_PITCH, (_RIGHT - _LEFT) / (last or 1))
    left = (_LEFT + _RIGHT - pitch * last) / 2
    return [(name, round(left + pitch * at), y, look, text) for name, at, y, look, text in placed]


def card_name(side: int, place: int) -> str:
    """Names sort as the cards lie."""
    return f"{side}.{place:02}"


def figure(name: str, side: int, text: str, look: str = "tag") -> Sprite:
    """What one side has, at the end of its row."""
    return f"{name}{side}", _FIGURES, ROWS[side] - 8 * _OUTWARD[side], look, text


def badge(side: int | None, text: str) -> Sprite:
    """What one side gets or, on the net, both."""
    y = NET if side is None else ROWS[side] + 31 * _OUTWARD[side]
    return f"badge{side}", _FIGURES, y, "badge", text


_PILL = f"padding:2px 8px;border-radius:12px;color:{INK};font-weight:bold;line-height:1.15"
_STYLES = {
    "slot": f"width:{CARD_WIDTH + 8}px;height:{CARD_HEIGHT + 8}px;border:2px dashed",
    "link": "height:14px;border:2px solid",
    "sign": f"{_PILL};border:1px solid;background-color:#ffffff",
    "tag": f"{_PILL};border:1px solid;background-color:#ffffff;max-width:90px",
    "badge": f"{_PILL};border:3px solid;background-color:{MARK}",
    "big": "font-size:24px",
    "dim": "opacity:0.45",
    "pounce": "z-index:1",
}
_SLASH = f"position:absolute;left:50%;top:0;height:100%;border:2px solid {INK};rotate:35deg"


def last_frame(beats: list[Beat], card: Callable[[str, bool], Html]) -> Html:
    """The still. `card` draws one by its name, and is told whether it is marked."""
    beat = beats[-1]
    sprites = (_still(sprite, card) for sprite in beat["sprites"])
    box = f"position:relative;width:{WIDTH}px;height:{HEIGHT}px;margin:auto;font-size:16px"
    words = tag("div", tag("b", beat["question"]), f" {beat['answer']}", style="font-size:16px")
    style = "overflow-x:auto;text-align:center"
    return tag("div", words, tag("div", *sprites, style=box), class_="acted", style=style)


def _still(sprite: Sprite, card: Callable[[str, bool], Html]) -> Html:
    _, x, y, look, text = sprite
    words = look.split()
    shown = [card(text, "star" in words) if words[0] == "card" else text]
    if "out" in words:
        shown.append(tag("span", style=_SLASH))
    turned = " scale(.62)" if "small" in words else " rotate(-14deg)" if "pounce" in words else ""
    place = f"position:absolute;left:{x}px;top:{y}px;transform:translate(-50%,-50%){turned}"
    looks = (_STYLES[word] for word in words if word in _STYLES)
    return tag("span", *shown, style=";".join([place, "width:max-content", *looks]))
