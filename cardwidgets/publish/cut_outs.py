"""A 4 Card! deck to print and cut out."""

from collections.abc import Sequence

from cardwidgets.core.checks import one_of, true_or_false
from cardwidgets.core.errors import CardError
from cardwidgets.core.words import quoted
from cardwidgets.fourcard import Card, Deck
from cardwidgets.pictures.fourcard_faces import card_face
from cardwidgets.pictures.fourcard_rules import CREDIT
from cardwidgets.pictures.markup import CARD_HEIGHT, CARD_WIDTH, Html, tag
from cardwidgets.publish.paper import Printable, document, sheet

# How many cards go across a page, and as many down; and a card's width in millimetres.
_SIZES = {"small": (4, 42), "large": (3, 56)}

# Neighbours share a line, so that one cut serves both. The rows are centred, and the backs run
# from right to left, so that each back lands behind its own card.
_STYLES = """
.sheet>header{{height:13mm;overflow:hidden;align-items:center;white-space:nowrap}}
.sheet>header>p{{font-size:8.5pt;text-align:right}}
.cut{{display:grid;grid-template-columns:repeat({across},{width}mm);justify-content:center}}
.cut>svg{{display:block;width:{width}mm;height:{height}mm;padding:2mm;outline:.2mm solid;
outline-offset:-.1mm;direction:ltr}}
.backs{{direction:rtl}}
.backs>svg{{outline:0}}
"""


def cut_out_deck(
    deck: Deck | None = None, *, size: str = "small", backs: bool = False
) -> Printable:
    """Every card of a 4 Card! deck, to cut out along the thin lines.

    Args:
        deck: Any `fourcard.Deck`. The default is our 40 cards.
        size: `"small"` is 42 mm wide, 16 to a page. `"large"` is 56 mm wide, 9 to a page.
        backs: Follow each page with its cards' backs, for printing on both sides.
    """
    if not isinstance(deck, Deck | None):
        raise CardError(f"deck takes a fourcard.Deck(…), not {quoted(deck)}.")
    deck = Deck() if deck is None else deck
    across, width = _SIZES[one_of("size", size, _SIZES)]
    with_backs = true_or_false("backs", backs)
    sheets = []
    for start in range(0, len(deck), across**2):
        cards = deck.cards[start : start + across**2]
        sheets.append(
            sheet("4 Card!", _grid(cards, "cut", deck), aside=_note(deck, start, len(cards)))
        )
        if with_backs:
            turn = "Print on both sides, turning on the long edge."
            sheets.append(sheet("Backs", _grid([None] * len(cards), "cut backs", deck), aside=turn))
    height = width * CARD_HEIGHT / CARD_WIDTH
    styles = _STYLES.format(across=across, width=width, height=f"{height:.1f}")
    return document("4 Card!: a deck to cut out", *sheets, styles=styles)


def _note(deck: Deck, start: int, count: int) -> Html:
    whose = "This deck is our guess at theirs" if deck == Deck() else "This deck is your own"
    which = f"Cards {start + 1} to {start + count}" if count > 1 else f"Card {start + 1}"
    cutting = f"{which} of {len(deck):,}. Cut along the thin lines."
    return tag("span", f"By {CREDIT}. {whose}.", Html("<br>"), cutting)


def _grid(cards: Sequence[Card | None], classes: str, deck: Deck) -> Html:
    box = f"0 0 {CARD_WIDTH} {CARD_HEIGHT}"
    faces = (
        tag("svg", card_face(card, deck.shapes), viewBox=box, role="img", aria_label=card or "back")
        for card in cards
    )
    return tag("div", *faces, class_=classes)
