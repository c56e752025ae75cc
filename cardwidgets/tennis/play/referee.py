"""Whether a move is allowed in a position and, if not, why not."""

from cardwidgets.core.errors import IllegalMoveError, IllegalShotError
from cardwidgets.core.words import counted, listed, say
from cardwidgets.tennis.play.positions import (
    DISCARD,
    OPENING,
    OVER,
    RETURN,
    SERVE,
    Position,
    discards_due,
)
from cardwidgets.tennis.rules.cards import (
    Cards,
    CardsLike,
    parse_cards,
    refuse_impossible,
    spell,
    take,
)
from cardwidgets.tennis.rules.hierarchy import cards_return
from cardwidgets.tennis.rules.house_rules import Rules, parse_shot
from cardwidgets.tennis.rules.shots import Shot, known_shot
from cardwidgets.tennis.rules.verdicts import compare

_ON_SHOT = (RETURN, SERVE)
_DUTIES = {
    OPENING: "must first discard from the deal",
    SERVE: "must serve",
    RETURN: "must return the shot or concede",
    DISCARD: "must first discard from the cards just drawn",
}


class PlayedTwice(IllegalMoveError):
    """A rally's shot holds a card that is still on the table."""


def held_shot(position: Position, cards: CardsLike, rules: Rules, player: str) -> Shot:
    """The real cards that `cards` means, if they are a shot that the player could hold."""
    if position.phase not in _ON_SHOT:
        raise _out_of_turn(position, "play a shot", player)
    shot, hand = parse_shot(cards, rules), position.hands[position.turn]
    for card in shot.cards:
        if card in hand:
            continue
        if position.has_hands:
            real = _held(shot.cards, hand, player, one_suit=rules.one_suit)
            return parse_shot(known_shot(real), rules)
        try:
            refuse_impossible([*shot, *(position.table or ())])
        except IllegalShotError as error:
            raise PlayedTwice(f"{position.table} was still on the table. {error}") from None
        break
    return shot


def check_return(position: Position, shot: Shot, rules: Rules, player: str) -> None:
    """Any shot will do as a serve. After that, each must return the one before."""
    table = position.table
    if table is None or cards_return(shot.cards, table.cards, rules):
        return
    why = compare(table, shot, rules).explanation
    raise IllegalMoveError(
        say("{who's} {shot} is not good enough. {why}", who=player, shot=shot, why=why)
    )


def check_discard(position: Position, cards: CardsLike, rules: Rules, player: str) -> Cards:
    """The real cards that `cards` means, if they may be discarded now."""
    if position.phase not in (OPENING, DISCARD):
        raise _out_of_turn(position, "discard", player)
    wanted = parse_cards(cards)
    due = discards_due(position.phase, position.drawn, rules)
    if len(wanted) != due:
        raise IllegalMoveError(f"{player} must discard {counted(due, 'card')}, not {len(wanted)}.")
    refuse_impossible(wanted)
    if position.phase is OPENING:
        return _held(wanted, position.hands[position.turn], player)
    real = take(wanted, position.drawn)
    if not isinstance(real, tuple):
        choices = listed(position.drawn, "or")
        raise IllegalMoveError(f"{player} must discard a card just drawn ({choices}), not {real}.")
    return real


def check_let(position: Position, player: str) -> None:
    """A let is for the server, before the serve, once a round."""
    if position.phase is not SERVE or not position.has_hands:
        raise _out_of_turn(position, "call a let", player)
    if position.let_called:
        sentence = "{who} {who:has|have} already called a let this round, and must serve."
        raise IllegalMoveError(say(sentence, who=player))


def check_concession(position: Position, player: str) -> None:
    """Anyone may decline to return, but a server who holds a card has to serve."""
    if position.phase is SERVE and not position.has_hands:
        raise IllegalMoveError("A rally starts with a serve: the server cannot concede.")
    has_nothing_to_serve = position.phase is SERVE and not position.hands[position.turn]
    if position.phase is not RETURN and not has_nothing_to_serve:
        raise _out_of_turn(position, "concede", player)


def _held(wanted: Cards, hand: Cards, player: str, *, one_suit: bool = False) -> Cards:
    real = take(wanted, hand, one_suit=one_suit)
    if isinstance(real, tuple):
        return real
    another = "another " if not real.suit and any(c.rank == real.rank for c in hand) else ""
    sentence = "{who} {who:does|do} not hold {card}. The hand is {hand}."
    raise IllegalMoveError(
        say(sentence, who=player, card=f"{another}{real}", hand=spell(hand) or "empty")
    )


def _out_of_turn(position: Position, wish: str, player: str) -> IllegalMoveError:
    if not position.has_hands:
        if position.phase is OVER:
            return IllegalMoveError("Conceding has ended the rally.")
        return IllegalMoveError(f"In a rally with no hands, nobody can {wish}.")
    if position.phase is OVER:
        return IllegalMoveError(f"Nobody can {wish}: the game is over.")
    sentence = "Nobody can {wish} now: {who} {duty}."
    return IllegalMoveError(say(sentence, wish=wish, who=player, duty=_DUTIES[position.phase]))
