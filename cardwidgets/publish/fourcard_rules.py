"""The rules card of 4 Card!."""

from collections.abc import Iterator

from cardwidgets.core.errors import CardError
from cardwidgets.fourcard import EXAMPLES, Card, Deck, Rules, ScoredRound, score_round
from cardwidgets.fourcard.rules.cards import BLANK, HAND_SIZE, WILD, Cards
from cardwidgets.fourcard.rules.house_rules import (
    DEFAULT_RULES,
    EQUAL_CARDS,
    FOLLOW_UP,
    SAME_NUMBER,
    SAME_SHAPE,
)
from cardwidgets.pictures.fourcard import card_picture
from cardwidgets.pictures.markup import Html, tag
from cardwidgets.publish.paper import Printable, document, sheet
from cardwidgets.publish.rule_tables import STYLES, Row, rule_table

CREDIT = "By Nicholas Walter and Ross Accarrino"

_STYLES = """
.sheet{--card:11.5mm}
.examples{grid-template-columns:auto 1fr;align-items:center}
.cards{justify-content:center}
"""
# A deck of many long names makes every sentence longer, and the card must stay one page.
_WORDY_DECK = 150
_SMALLER = "html{font-size:8pt}.sheet{--card:9mm}.rules tr>:last-child{width:90mm}"


def fourcard_card(rules: Rules) -> Printable:
    """One page: how a round goes, and a scored example of each way that it can."""
    examples = (part for scored in _examples(rules) for part in _example(scored))
    page = sheet(
        "4 Card!",
        tag(
            "p", "A game of chance for two. Turn up a card each, and see whether the shapes match."
        ),
        rule_table(_rows(rules.deck), rules),
        tag("h2", "Examples"),
        tag("p", "Ana's cards are on the left and Ben's on the right, in the order they turn up."),
        tag("div", *examples, class_="examples"),
        aside=CREDIT,
    )
    smaller = _SMALLER if len(str(rules.deck)) > _WORDY_DECK else ""
    return document("4 Card!: the rules", page, styles=STYLES + _STYLES + smaller)


def _rows(deck: Deck) -> list[Row]:
    is_ours = deck == DEFAULT_RULES.deck
    cards = (
        "A card shows a shape and a number from 1 to 4, or is a wild or a blank. We do not have "
        "the authors' list of cards."
    )
    deal = "Four cards each, face down. Nobody looks. Pick one each, and turn the two up together."
    follow_up = (
        "A follow-up: turn up your other three cards, one at a time. Each player scores the "
        "number on their own last card."
    )
    wild = (
        "Say so once both first cards are up. If both are wild, choose in secret. As the last "
        f"card of a follow-up it scores {deck.highest}."
    )
    return [
        Row("Deck", {cards: ""}, {f"{deck}.": ""} if is_ours else {}, "" if is_ours else str(deck)),
        Row("Deal", {deal: ""}, {}),
        Row(
            SAME_SHAPE,
            {"Only the higher card scores, and it scores its number.": ""},
            {"Put the unplayed cards away unseen.": "leftovers"},
        ),
        Row(EQUAL_CARDS, {"(Not covered.)": ""}, {"Nobody scores.": "tie"}),
        Row(
            FOLLOW_UP,
            {follow_up: ""},
            {
                "Matches on the way score nothing.": "",
                "Keep the order of the deal, and do not look first.": "look",
            },
        ),
        Row(
            SAME_NUMBER,
            {"(Not covered.)": ""},
            {"On different shapes, a follow-up too.": "same_number"},
        ),
        Row("Wild or blank", {"Its player says what shape and number it is.": ""}, {wild: ""}),
        Row(
            "Winning",
            {"Deal again until the deck runs out. The higher total wins.": ""},
            {"Stop when the deck cannot fill both hands. Level totals are a draw.": ""},
        ),
    ]


def _examples(rules: Rules) -> Iterator[ScoredRound]:
    """The sheet's two rounds if this deck has their cards, and then what the sheet leaves open."""
    deck = rules.deck
    low, high, other = deck.faces[0], deck.faces[len(deck.numbers) - 1], deck.faces[-1]
    try:
        printed = [score_round(text, rules=rules).sides for text in EXAMPLES]
        for first, second in printed:
            deck.without([*first, *second])
        yield from (score_round(*sides, rules) for sides in printed)
        firsts = []
    except CardError:
        firsts = [(high, low), (low, other)]
    wilds = [WILD] * deck.wilds + [BLANK] * deck.blanks
    firsts += [(low, low), (high, other), *((wild.declared_as(high), low) for wild in wilds[:1])]
    for pair in dict.fromkeys(firsts):
        if pair[0] != pair[1] or deck.copies > 1:
            yield score_round(*_dealt(pair, deck), rules)


def _dealt(firsts: tuple[Card, Card], deck: Deck) -> tuple[Cards, Cards]:
    """Two whole sides that this deck could deal, with the cards spread over its shapes."""
    as_dealt = [(WILD if deck.wilds else BLANK) if card.is_wild else card for card in firsts]
    rest, more = deck.without(as_dealt), HAND_SIZE - 1
    spread = rest[:: max(1, len(rest) // (2 * more + 1))][: 2 * more]
    return (firsts[0], *spread[0::2]), (firsts[1], *spread[1::2])


def _example(scored: ScoredRound) -> tuple[Html, Html]:
    first, second = (map(card_picture, side) for side in scored.sides)
    source = tag("i", f"({scored.source.capitalize()}.)")
    return (
        tag("div", *first, tag("b", "against"), *second, class_="cards"),
        tag("p", tag("b", scored.headline), f" {scored.reason} ", source),
    )
