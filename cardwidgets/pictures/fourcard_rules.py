"""The rules of 4 Card!."""

from collections.abc import Iterator
from functools import lru_cache

from cardwidgets.core.errors import CardError
from cardwidgets.core.words import capitalised
from cardwidgets.fourcard.rules.cards import BLANK, HAND_SIZE, WILD, Card, Cards, card_of
from cardwidgets.fourcard.rules.deck import Deck, by_shape
from cardwidgets.fourcard.rules.examples import EXAMPLES
from cardwidgets.fourcard.rules.explanations import OUTCOME_NAMES
from cardwidgets.fourcard.rules.house_rules import (
    DEFAULT_RULES,
    EQUAL_CARDS,
    FOLLOW_UP,
    SAME_NUMBER,
    SAME_SHAPE,
    Rules,
)
from cardwidgets.fourcard.rules.scoring import ScoredRound, score_round
from cardwidgets.pictures.fourcard import card_picture
from cardwidgets.pictures.markup import Html, tag
from cardwidgets.pictures.rule_sheets import Row, rule_sheet

CREDIT = "Nicholas Walter and Ross Accarrino"


@lru_cache(maxsize=32)
def fourcard_sheet(rules: Rules) -> Html:
    """A scored example of each way that a round can go, and then how a game goes."""
    pictures = tag("div", *map(_example, _examples(rules)))
    return rule_sheet(pictures, _rows(rules.deck), rules)


def _rows(deck: Deck) -> list[Row]:
    is_ours = deck == DEFAULT_RULES.deck
    deal = "Four cards each, face down. Nobody looks. Both pick one, and turn them up together."
    follow_up = "A follow-up: turn up your other three. Each scores their own last card."
    return [
        Row("Deal", {deal: ""}),
        Row(
            SAME_SHAPE,
            {
                "Only the higher card scores, and it scores its number.": "",
                "Put the rest away unseen.†": "leftovers",
            },
        ),
        Row(FOLLOW_UP, {follow_up: "", "Keep their order, and don't look first.†": "look"}),
        Row(EQUAL_CARDS, {"Nobody scores.†": "tie"}),
        Row(SAME_NUMBER, {"On different shapes, a follow-up too.†": "same_number"}),
        Row(
            "Wild or blank",
            {
                "Choose its shape and number.": "",
                "Choose once both cards are up, in secret if both are wild.†": "",
                f"As a last card it scores {deck.highest}.†": "",
            },
        ),
        Row("Winning", {"Deal again until the deck runs out. The higher total wins.": ""}),
        Row("Deck", {f"{deck}.†": ""} if is_ours else {}, "" if is_ours else str(deck)),
        Row("Game by", {f"{CREDIT}.": ""}),
    ]


def _examples(rules: Rules) -> Iterator[ScoredRound]:
    """The two printed rounds if this deck has their cards, and then what they leave open."""
    deck = rules.deck
    rows = list(by_shape(deck).values())
    run = max(rows, key=len)
    low, high = run[0], run[-1]
    other = next((row[-1] for row in reversed(rows) if row is not run), high)
    twin = next((card for row in rows for card in row if deck.count(card) > 1), low)
    try:
        printed = [score_round(text, rules=rules).sides for text in EXAMPLES]
        for first, second in printed:
            deck.without([*first, *second])
        yield from (score_round(*sides, rules) for sides in printed)
        firsts = []
    except CardError:
        firsts = [(high, low), (low, other)]
    wilds = [WILD] * deck.wilds + [BLANK] * deck.blanks
    best = card_of(low.shape, deck.highest)
    firsts += [(twin, twin), *((wild.declared_as(best), low) for wild in wilds[:1])]
    for pair in dict.fromkeys(firsts):
        if pair[0] != pair[1] or deck.count(pair[0]) > 1:
            yield score_round(*_dealt(pair, deck), rules)


def _dealt(firsts: tuple[Card, Card], deck: Deck) -> tuple[Cards, Cards]:
    """Two whole sides that this deck could deal, with the cards spread over its shapes."""
    as_dealt = [(WILD if deck.wilds else BLANK) if card.is_wild else card for card in firsts]
    rest, more = deck.without(as_dealt), HAND_SIZE - 1
    spread = rest[:: max(1, len(rest) // (2 * more + 1))][: 2 * more]
    return (firsts[0], *spread[0::2]), (firsts[1], *spread[1::2])


def _example(scored: ScoredRound) -> Html:
    first, second = (
        tag(
            "span",
            *map(card_picture, side[:-1]),
            card_picture(side[-1], marked=points > 0),
            class_="cards",
        )
        for side, points in zip(scored.sides, scored.points, strict=True)
    )
    opener = scored.sides[0][0]
    name = capitalised(str(opener)) if opener.is_wild else OUTCOME_NAMES[scored.outcome]
    what = tag("p", tag("b", f"{name}:"), f" {scored.headline}")
    return tag("div", tag("div", first, second, class_="pairs"), what, class_="example")
