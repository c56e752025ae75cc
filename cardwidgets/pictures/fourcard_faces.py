"""A card's face as SVG, from the artwork that the widgets draw too.

artwork/fourcard.json holds `paths`, `paints`, and for each look of card its `layouts` (see
`markup.marks`) and its `words`, as `[what, paint, x, y, size, room]`.
"""

from collections.abc import Sequence
from itertools import cycle

from cardwidgets.fourcard.rules.cards import Card
from cardwidgets.fourcard.rules.vocabulary import MORE_SHAPES, SHAPES
from cardwidgets.pictures.markup import Html, artwork, joined, marks, tag

_LETTER_WIDTH = 0.7  # Of a bold letter, as a share of the font's size.


def card_face(card: Card | None, shapes: Sequence[str] = SHAPES) -> Html:
    """What goes inside a 60 by 84 `<svg>`. `None` is a card's back.

    A shape with no drawing of its own is shown as its first letters in an oval. A wild shows
    the first four of its deck's `shapes`.
    """
    if card is None:
        return _drawn("back", "own", {})
    if card.is_undeclared:
        return _drawn(card.kind, "own", {"label": card.kind}, shapes)
    is_drawn = _drawing(card.shape) != "own"
    words = {
        "number": str(card.number),
        "initials": "" if is_drawn else card.shape[:3],
        "label": f"{card.kind}: {card.shape}" if card.is_wild else card.shape,
    }
    return _drawn("declared" if card.is_wild else "plain", _drawing(card.shape), words)


def _drawing(shape: str) -> str:
    return shape if shape in (*SHAPES, *MORE_SHAPES) else "own"


def _drawn(look: str, shape: str, words: dict[str, str], shapes: Sequence[str] = SHAPES) -> Html:
    art, names = artwork("fourcard"), dict(zip(SHAPES, cycle(map(_drawing, shapes))))
    texts = (
        tag(
            "text",
            f"{words[what]} ",  # The space parts the words where a notebook drops the SVG.
            x=x,
            y=y,
            fill=art["paints"][shape if paint == "shape" else paint],
            font_size=round(min(size, room / _LETTER_WIDTH / len(words[what])), 1),
            font_weight=700,
            font_family="system-ui,sans-serif",
            text_anchor="middle",
        )
        for what, paint, x, y, size, room in art["words"][look]
        if words[what]
    )
    return joined([marks(art, art["layouts"][look], shape=shape, **names), *texts])
