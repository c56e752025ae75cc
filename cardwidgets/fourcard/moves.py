"""A move, and the checks that it must pass first."""

from enum import StrEnum
from typing import NamedTuple

from cardwidgets.core.checks import whole_number
from cardwidgets.core.errors import CardError, IllegalMoveError
from cardwidgets.core.players import read_seat
from cardwidgets.core.words import listed
from cardwidgets.fourcard.cards import HAND_SIZE, PLACES, Card, card_of, written
from cardwidgets.fourcard.explaining import whose
from cardwidgets.fourcard.notation import read_card
from cardwidgets.fourcard.rounds import Phase, Round


class Action(StrEnum):
    """The three kinds of move, as a record spells them."""

    PICK = "pick"
    DECLARE = "declare"
    LAST = "last"


class Move(NamedTuple):
    """One seat's choice: a place from 0 to 3, a declaration, or the card to turn up last."""

    seat: int
    action: Action
    choice: int | Card
    caption: str = ""

    @property
    def details(self) -> str:
        """The choice in words: `third` or `circle 4`."""
        return PLACES[self.choice] if isinstance(self.choice, int) else str(self.choice)

    def __str__(self) -> str:
        return f"{self.action} {self.details}"


_ACTIONS = {Phase.PICK: Action.PICK, Phase.DECLARE: Action.DECLARE, Phase.ORDER: Action.LAST}
_TASKS = {
    Action.PICK: "pick a card",
    Action.DECLARE: "declare a wild",
    Action.LAST: "choose a last card",
}


def awaited(current: Round) -> str:
    """`Ana and Ben must pick a card`."""
    names = listed(current.players[seat] for seat in current.waiting)
    return f"{names} must {_TASKS[_ACTIONS[current.phase]]}"


def checked_move(current: Round, seat: object, action: Action, choice: object) -> Move:
    """The move that these arguments spell, if the round allows it now."""
    try:
        mover = read_seat(seat)
        _check_turn(current, mover, action)
        if action is Action.PICK:
            return Move(mover, action, whole_number("A place", choice, 0, HAND_SIZE - 1))
    except CardError as error:
        raise IllegalMoveError(str(error)) from None
    card = read_card(choice, current.rules.deck)
    if action is Action.DECLARE:
        if card.is_undeclared:
            example = current.rules.deck.faces[-1]
            raise IllegalMoveError(f'A declaration is a shape and a number, such as "{example}".')
        return Move(mover, action, card_of(card.shape, card.number))
    if card not in current.rests[mover]:
        hint = " A last wild needs no declaration." if card.is_wild and card.shape else ""
        raise IllegalMoveError(
            f'{whose(current.players[mover])} three cards do not hold "{card}": they are '
            f"{written(current.rests[mover])}.{hint}"
        )
    return Move(mover, action, card)


def _check_turn(current: Round, seat: int, action: Action) -> None:
    if current.phase is Phase.OVER:
        raise IllegalMoveError("The game is over: too few cards are left for another round.")
    if action is _ACTIONS[current.phase] and seat in current.waiting:
        return
    name = current.players[seat]
    if action is Action.LAST and not current.rules.look:
        raise IllegalMoveError(f"{name} cannot choose a last card: that needs Rules(look=True).")
    if action is _ACTIONS[current.phase] and seat in current.secrets:
        raise IllegalMoveError(f"{name} cannot choose twice. Now {awaited(current)}.")
    raise IllegalMoveError(f"{name} cannot {_TASKS[action]} now: {awaited(current)}.")
