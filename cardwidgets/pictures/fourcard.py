"""Still pictures: what cards, rounds, games, odds and simulations show as a cell's result."""

from collections.abc import Iterable

from cardwidgets.core.words import capitalised
from cardwidgets.fourcard.experiments.simulations import Simulation
from cardwidgets.fourcard.play.game import Game
from cardwidgets.fourcard.rules.cards import BLANK, HAND_SIZE, WILD, Card, Kind, card_of, written
from cardwidgets.fourcard.rules.chances import Odds
from cardwidgets.fourcard.rules.deck import Deck, by_shape
from cardwidgets.fourcard.rules.explanations import OUTCOME_NAMES
from cardwidgets.fourcard.rules.scoring import ScoredRound
from cardwidgets.pictures import acting, markup
from cardwidgets.pictures.fourcard_acting import acted
from cardwidgets.pictures.fourcard_faces import card_face
from cardwidgets.pictures.markup import Html, felt, group, sentence, still, table, tag

_MOST_ROUNDS = 12


def card_picture(card: Card | None, *, marked: bool = False) -> Html:
    """One card, or a card's back for `None`."""
    return markup.card(card_face(card), str(card or "face-down card"), marked=marked)


def sides_picture(names: Iterable[str], sides: Iterable[Iterable[Card | None]]) -> Html:
    """Each player's cards on the felt, with no word of what they score."""
    pairs = zip(names, sides, strict=True)
    return felt(*(group(name, *map(card_picture, side)) for name, side in pairs))


def deck_picture(deck: Deck) -> Html:
    """One of each card, a row for each shape."""

    def pile(card: Card) -> Html:
        return group(f"{deck.count(card)} of these", card_picture(card))

    rows = [
        group(f"{deck.copies} of each", *map(card_picture, cards))
        if deck.copies
        else tag("div", *map(pile, cards))
        for cards in by_shape(deck).values()
    ]
    rows += [pile(card) for card in (WILD, BLANK) if deck.count(card)]
    return still(felt(*rows), sentence(f"{deck}."))


def named_card(name: str) -> Card | None:
    """The card that a scene names. The name is our own, so no deck is needed to check it."""
    words = name.split()
    if not words:
        return None
    kind = Kind.PLAIN if len(words) == 2 else Kind(words[0])
    return card_of("", 0, kind) if len(words) == 1 else card_of(words[-2], int(words[-1]), kind)


def last_frame(scored: ScoredRound) -> Html:
    """Where the acting of a round ends. The first player's cards are on top."""
    return acting.last_frame(
        acted(scored), lambda name, star: card_picture(named_card(name), marked=star)
    )


def round_picture(scored: ScoredRound) -> Html:
    """The question that decided, played on the cards, and the explanation."""
    first, second = (tag("div", name) for name in scored.players)
    return still(
        felt(first, last_frame(scored), second),
        sentence(scored.headline, f"{scored.reason} ({scored.source})"),
        *(_aside(str(note)) for note in scored.notes),
    )


def game_picture(game: Game) -> Html:
    """The table as both players see it, and the latest rounds."""
    firsts = game.view(0).firsts
    sides = [[*firsts[seat : seat + 1], *[None] * HAND_SIZE][:HAND_SIZE] for seat in range(2)]
    names = [f"{name}: {points}" for name, points in zip(game.players, game.score, strict=True)]
    rows = [
        (
            str(number),
            *map(written, scored.sides),
            OUTCOME_NAMES[scored.outcome],
            f"{scored.points[0]}–{scored.points[1]}",
        )
        for number, scored in enumerate(game.rounds, start=1)
    ][-_MOST_ROUNDS:]
    return still(
        sides_picture(names, game.rounds[-1].sides if game.is_over else sides),
        sentence(game.summary),
        table(("Round", *game.players, "Outcome", "Points"), rows) if rows else "",
    )


def odds_picture(odds: Odds) -> Html:
    """Each outcome's exact chance, with a bar."""
    rows = [
        (OUTCOME_NAMES[outcome], str(chance), f"{float(chance):.1%}", _bar(float(chance)))
        for outcome, chance in odds.outcomes.items()
    ]
    average = odds.expected_points
    return still(
        sentence("The exact odds of one round."),
        table(("Outcome", "Chance", "In percent", "As a bar"), rows),
        sentence(f"Expected points a player: {average},", f"or about {float(average):.2f}."),
    )


def simulation_picture(result: Simulation) -> Html:
    """What a simulation counted, with intervals."""
    rows = [(capitalised(name), *figures) for name, *figures in result.figures()]
    return still(
        sentence(
            f"{result.games:,} games, {result.rounds:,} rounds.",
            f"Seed {result.seed}. {result.interrupted or result.unrepeatable}".strip(),
        ),
        table(("What was counted", "Count", "Share", "95% interval"), rows),
    )


def _aside(text: str) -> Html:
    return tag("p", text, style="margin:8px 14px")


def _bar(share: float) -> Html:
    filled = tag("div", style=f"height:12px;width:{share:.1%};background-color:{markup.FELT}")
    return tag("div", filled, style="width:160px;background-color:#dfe4ea")
