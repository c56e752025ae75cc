"""Still pictures of cards, shots, verdicts, rallies and games."""

from collections.abc import Collection, Iterable

from cardwidgets.core.words import counted
from cardwidgets.pictures import acting, markup
from cardwidgets.pictures.markup import Html, artwork, felt, group, joined, sentence, still, tag
from cardwidgets.pictures.tennis_acting import acted
from cardwidgets.tennis.bots.faults import BotError
from cardwidgets.tennis.play.game import Game, standing
from cardwidgets.tennis.play.rallies import Rally, ending
from cardwidgets.tennis.play.views import View
from cardwidgets.tennis.rules.cards import Card, Cards
from cardwidgets.tennis.rules.hierarchy import Result
from cardwidgets.tennis.rules.shots import Shot, not_in_one_deck
from cardwidgets.tennis.rules.verdicts import Verdict

VERBS = {Result.FIRST: "beats", Result.SECOND: "loses to", Result.MATCH: "matches"}
_MOST_SHOTS_DRAWN = 40


def card_picture(card: Card, *, marked: bool = False) -> Html:
    """One card."""
    art, suit = artwork("tennis"), card.suit or "bare"
    colour = art["paints"][suit]
    narrow = {"textLength": 14, "lengthAdjust": "spacingAndGlyphs"} if card.rank == "10" else {}
    index = tag("text", card.rank, fill=colour, **art["index"], **narrow)
    pip = markup.marks(art, art["corner"] if card.suit else (), suit=suit)
    # Where SVG is dropped, the words inside it are left, and spell the card.
    corner = joined([index, pip, tag("desc", str(card).removeprefix(card.rank))])
    face = joined([corner, markup.marks(art, _layout(card.rank), suit=suit)])
    return markup.card(face, card.name, marked=marked, colour=colour)


def _layout(rank: str) -> list[tuple[object, ...]]:
    """A face's parts, or a number's pips, of which those in the lower half are upside down."""
    art = artwork("tennis")
    if rank in art["faces"]:
        return [(*part, 30, 45, 0.95, 0) for part in art["faces"][rank]]
    size, places = art["pips"][rank]
    return [("suit", "suit", x, y, size, 180 if y > 42 else 0) for x, y in places]


def cards_picture(cards: Iterable[Card], marked: Collection[Card] = ()) -> Html:
    """Cards in a row, with the `marked` ones ringed."""
    return joined(card_picture(card, marked=card in marked) for card in cards)


def shot_picture(shot: Shot) -> Html:
    """A shot's cards."""
    return tag("div", cards_picture(shot))


def question_picture(first: Shot, second: Shot) -> Html:
    """Two shots, and nothing that gives the answer away."""
    shots = group("First shot", cards_picture(first)), group("Second shot", cards_picture(second))
    return still(felt(*shots), sentence("Which shot wins?", "The first, the second, or neither?"))


def winning_cards(verdict: Verdict) -> tuple[Cards, Cards]:
    """The deciding cards of the winner alone, since a gold star reads as a prize."""
    first, second = verdict.deciding_cards
    return (first, ()) if verdict.result is Result.FIRST else ((), second)


def last_frame(verdict: Verdict) -> Html:
    """Where the acting of a verdict ends."""
    return acting.last_frame(
        acted(verdict), lambda name, star: card_picture(Card(name), marked=star)
    )


def verdict_picture(verdict: Verdict) -> Html:
    """The question that decided, played on the cards, and the sentence."""
    remarks = verdict.other_reading, not_in_one_deck(verdict.first, verdict.second)
    why = filter(None, (f"{verdict.reason}.", f"({verdict.source})", *remarks))
    return still(felt(last_frame(verdict)), sentence(f"{verdict.headline}:", " ".join(why)))


def rally_picture(rally: Rally) -> Html:
    """The shots in order, up to any fault, and how the rally ends."""
    played = rally.shots if rally.fault is None else rally.shots[: rally.fault + 1]
    shots = [
        group(
            f"{index + 1}. {rally.players[index % 2]}{' (fault)' if index == rally.fault else ''}",
            cards_picture(shot),
        )
        for index, shot in enumerate(played[:_MOST_SHOTS_DRAWN])
    ]
    more = len(played) - len(shots)
    return still(felt(*shots, f"… and {more} more" if more else ""), sentence(ending(rally)))


def game_picture(game: Game, shown: Collection[int] = (0, 1)) -> Html:
    """The position, with the hands of the `shown` seats face up."""
    hands = [
        _hand(f"{name} (server)" if seat == game.server else name, game.hands[seat], seat in shown)
        for seat, name in enumerate(game.players)
    ]
    piles = f"Deck {len(game.deck)}, discards {len(game.discards)}."
    return still(felt(hands[1], _table(game.table), hands[0]), sentence(standing(game), piles))


def fault_picture(error: BotError) -> Html:
    """What a bot did wrong, and the position that it was in."""
    return joined([tag("p", str(error)), game_picture(error.game)])


def view_picture(view: View) -> Html:
    """The position as one player sees it."""
    score = f"Score {view.score[view.seat]}–{view.score[1 - view.seat]}."
    others = f"Cards in the other hand: {view.opponent_cards}. In the deck: {view.deck_cards}."
    return still(felt(_table(view.table), _hand("Hand", view.hand)), sentence(score, others))


def _hand(label: str, cards: Collection[Card], shown: bool = True) -> Html:
    held = cards_picture(cards) if shown and cards else counted(len(cards), "card")
    return tag("div", group(label, held))


def _table(shot: Shot | None) -> Html:
    return tag("div", group("On the table", cards_picture(shot)) if shot else "The table is empty.")
