"""Where every card lies at one moment, and the position that each move leads to.

Positions never change, so undo, stepping and looking ahead only have to keep them. The functions
here trust that the move is legal: `referee` checks that.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from cardwidgets.core.enums import Word
from cardwidgets.tennis.rules.cards import Cards
from cardwidgets.tennis.rules.house_rules import Rules
from cardwidgets.tennis.rules.shots import Shot

Hands = tuple[Cards, Cards]
# Turns the discards into a new deck. It is told how many shuffles came before.
Shuffle = Callable[[Cards, int], Cards]


class Phase(Word):
    """What the player to move has to do."""

    OPENING = "opening"
    SERVE = "serve"
    RETURN = "return"
    DISCARD = "discard"
    OVER = "over"


# Python 3.11 is slow to look an enum's member up, and these are needed at every move.
OPENING, SERVE, RETURN, DISCARD, OVER = Phase


class Position(NamedTuple):
    """The whole truth about a game at one moment, hidden cards included."""

    phase: Phase
    turn: int
    hands: Hands
    deck: Cards
    table: Shot | None
    face_up: Cards  # The discards that both players saw.
    server: int  # In the opening this is the coin, which nobody has seen yet.
    score: tuple[int, int] = (0, 0)
    face_down: Hands = ((), ())  # The discards that only this seat saw.
    shuffles: int = 0
    drawn: Cards = ()
    let_called: bool = False

    @property
    def waiting(self) -> tuple[int, ...]:
        """The seat that must move, if any."""
        return () if self.phase is OVER else (self.turn,)

    @property
    def discards(self) -> Cards:
        """The whole discard pile."""
        return self.face_up + self.face_down[0] + self.face_down[1]

    @property
    def has_hands(self) -> bool:
        """Whether the hands and the deck are known, as they are in a game."""
        return type(self) is Position


class RallyPosition(Position):
    """A position of which only the table is known."""


NO_HANDS = RallyPosition(SERVE, 0, ((), ()), (), None, (), 0)

# A position from all its fields in order. This is several times as quick as `_replace`.
_position: Callable[[tuple[object, ...]], Position] = partial(tuple.__new__, Position)


def opening(deck: Cards, first_server: int, rules: Rules) -> Position:
    """The deal: seat 0 takes its cards from the top, and then seat 1."""
    dealt = rules.opening_cards
    hands = deck[:dealt], deck[dealt : 2 * dealt]
    phase, turn = (OPENING, 0) if rules.opening_discards else (SERVE, first_server)
    return Position(phase, turn, hands, deck[2 * dealt :], None, (), first_server)


def is_deal(start: Position, rules: Rules) -> bool:
    """Whether a game starts from a deal, and not from a position that was set up."""
    return start == opening(start.hands[0] + start.hands[1] + start.deck, start.server, rules)


def discards_due(phase: Phase, drawn: Cards, rules: Rules) -> int:
    """How many cards the player to move must discard now. A short draw may leave too few."""
    if phase is OPENING:
        return rules.opening_discards
    return min(rules.loser_discards, len(drawn)) if phase is DISCARD else 0


def earned_by(size: int, rules: Rules) -> int:
    """How many cards a shot of this size earns."""
    return size if isinstance(rules.shot_draws, str) else rules.shot_draws


def room_for(count: int, held: int, rules: Rules) -> int:
    """How many of `count` cards a hand of `held` may draw."""
    return count if rules.hand_limit is None else max(0, min(count, rules.hand_limit - held))


def after_discard(position: Position, cards: Cards) -> Position:
    """After an opening discard, or the loser's."""
    phase, seat, hands, deck, table, face_up, server, score, face_down, shuffles, _, let = position
    if phase is DISCARD:
        server = 1 - server
    phase, turn = (OPENING, 1) if phase is OPENING and seat == 0 else (SERVE, server)
    hands = _with(hands, seat, _without(hands[seat], cards))
    face_down = _with(face_down, seat, face_down[seat] + cards)
    return _position(
        (phase, turn, hands, deck, table, face_up, server, score, face_down, shuffles, (), let)
    )


def after_let(position: Position, rules: Rules, shuffle: Shuffle) -> Position:
    """Both players draw, the server first."""
    position = position._replace(let_called=True)
    for seat in (position.server, 1 - position.server):
        position = _draw(position, seat, rules.let_draws, rules, shuffle)
    return position


def after_shot(position: Position, shot: Shot, rules: Rules, shuffle: Shuffle) -> Position:
    """The old shot is discarded, and then the player draws."""
    _, seat, hands, deck, table, face_up, server, score, face_down, shuffles, _, _ = position
    if type(position) is RallyPosition:
        return position._replace(phase=RETURN, turn=1 - seat, table=shot)
    hand = _without(hands[seat], shot.cards)
    if table is not None:
        face_up += table.cards
    # Most moves come through here, so the usual draw builds no second position.
    is_usual = deck and rules.shot_draws == 1 and rules.hand_limit is None
    if is_usual:
        hand, deck = hand + deck[:1], deck[1:]
    hands, turn = (hands[0], hand) if seat else (hand, hands[1]), 1 - seat
    position = _position(
        (RETURN, turn, hands, deck, shot, face_up, server, score, face_down, shuffles, (), False)
    )
    if is_usual:
        return position
    return _draw(position, seat, earned_by(len(shot), rules), rules, shuffle)


def after_concession(position: Position, rules: Rules, shuffle: Shuffle) -> Position:
    """The table is cleared, the winner scores and draws, and then the loser draws."""
    if not position.has_hands:
        return position._replace(phase=OVER, table=None)
    loser, winner = position.turn, 1 - position.turn
    score = (position.score[0] + (winner == 0), position.score[1] + (winner == 1))
    face_up = position.face_up + (position.table.cards if position.table else ())
    position = position._replace(table=None, face_up=face_up, score=score, let_called=False)
    if score[winner] >= rules.points_to_win:
        return position._replace(phase=OVER)
    held = len(position.hands[loser])
    position = _draw(position, winner, rules.winner_draws, rules, shuffle)
    position = _draw(position, loser, rules.loser_draws, rules, shuffle)
    if rules.loser_discards and (drawn := position.hands[loser][held:]):
        return position._replace(phase=DISCARD, drawn=drawn)
    server = 1 - position.server
    return position._replace(phase=SERVE, turn=server, server=server)


def _draw(position: Position, seat: int, count: int, rules: Rules, shuffle: Shuffle) -> Position:
    phase, turn, hands, deck, table, face_up, server, score, face_down, shuffles, *rest = position
    count = room_for(count, len(hands[seat]), rules)
    if len(deck) < count and (discards := position.discards):
        deck += shuffle(discards, shuffles)
        face_up, face_down, shuffles = (), ((), ()), shuffles + 1
    hands, deck = _with(hands, seat, hands[seat] + deck[:count]), deck[count:]
    after = phase, turn, hands, deck, table, face_up, server, score, face_down, shuffles, *rest
    return _position(after)


def _with(pair: Hands, seat: int, cards: Cards) -> Hands:
    return (pair[0], cards) if seat else (cards, pair[1])


def _without(hand: Cards, cards: Cards) -> Cards:
    kept = list(hand)
    for card in cards:
        kept.remove(card)
    return tuple(kept)
