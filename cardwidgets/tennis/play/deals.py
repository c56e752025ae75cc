"""The position that a game starts from: a fresh deal, or one that a teacher sets up."""

from collections.abc import Sequence

from cardwidgets.core import seeds
from cardwidgets.core.checks import pair, whole_number
from cardwidgets.core.errors import CardError
from cardwidgets.core.players import check_seat
from cardwidgets.tennis.play.positions import Phase, Position, opening
from cardwidgets.tennis.rules.cards import (
    DECK,
    Cards,
    CardsLike,
    parse_cards,
    refuse_impossible,
    take,
)
from cardwidgets.tennis.rules.house_rules import Rules, parse_shot


def deal(
    seed: seeds.Seed, stack: CardsLike | None, first_server: int | None, rules: Rules
) -> Position:
    """Shuffle, put `stack` on top, deal, and flip the coin unless `first_server` is given."""
    random = seeds.generator(seed, "deal")
    deck = tuple(seeds.shuffled(DECK, random))
    coin = seeds.below(2, random)
    if stack is not None:
        (top,), rest = _lay_out([parse_cards(stack)], deck)
        deck = top + rest
    server = coin if first_server is None else check_seat(first_server, "first_server")
    return opening(deck, server, rules)


def set_up(
    hands: Sequence[CardsLike],
    table: CardsLike | None,
    turn: int | None,
    score: Sequence[int],
    discards: CardsLike | None,
    stack: CardsLike | None,
    first_server: int | None,
    seed: seeds.Seed,
    rules: Rules,
) -> Position:
    """A position in the middle of a game. The cards that are not named form the deck."""
    pair('hands takes one hand for each seat, as in ("K 6 2", "J Q A")', hands)
    pair("score takes each seat's points, as in (2, 1)", score)
    points = [whole_number("A score", value, 0, rules.points_to_win - 1) for value in score]
    piles = [() if pile is None else parse_cards(pile) for pile in (table, *hands, discards, stack)]
    if piles[0] and rules.one_suit:
        piles[0] = _in_one_suit(piles)
    deck = tuple(seeds.shuffled(DECK, seeds.generator(seed, "deal")))
    (shot, first, second, face_up, top), rest = _lay_out(piles, deck)
    turn, server = _turn_and_server(turn, first_server, to_serve=not shot)
    return Position(
        phase=Phase.RETURN if shot else Phase.SERVE,
        turn=turn,
        hands=(first, second),
        deck=top + rest,
        table=parse_shot(shot, rules) if shot else None,
        face_up=face_up,
        server=server,
        score=(points[0], points[1]),
    )


def _turn_and_server(turn: object, server: object, *, to_serve: bool) -> tuple[int, int]:
    """With a shot on the table, its player is taken to have served, unless told otherwise."""
    serving = None if server is None else check_seat(server, "first_server")
    if turn is None:
        turn = 0 if serving is None else serving if to_serve else 1 - serving
    moving = check_seat(turn, "turn")
    if serving is None:
        return moving, moving if to_serve else 1 - moving
    if to_serve and serving != moving:
        raise CardError("With no shot on the table it is the server's turn: first_server differs.")
    return moving, serving


def _in_one_suit(piles: list[Cards]) -> Cards:
    """Settle the table's suit before the other piles take theirs."""
    named = {card for pile in piles[1:] for card in pile}
    real = take(piles[0], [card for card in DECK if card not in named], one_suit=True)
    return real if isinstance(real, tuple) else piles[0]


def _lay_out(piles: list[Cards], deck: Cards) -> tuple[list[Cards], Cards]:
    """Real cards for each pile, and the rest of `deck`. Bare cards get the first free suit."""
    wanted = [card for pile in piles for card in pile]
    refuse_impossible(wanted)
    real = take(wanted, DECK)
    assert isinstance(real, tuple)  # One deck holds them, as just checked.
    cards = iter(real)
    laid_out = [tuple(next(cards) for _ in pile) for pile in piles]
    return laid_out, tuple(card for card in deck if card not in real)
