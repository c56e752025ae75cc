"""Whether a move is allowed in a position and, if not, why not."""

from cardwidgets.core.checks import whole_number
from cardwidgets.core.errors import CardError, IllegalMoveError
from cardwidgets.core.players import Players, check_seat
from cardwidgets.core.words import listed, say
from cardwidgets.fourcard.play.moves import Action, Move
from cardwidgets.fourcard.play.positions import Phase, Position
from cardwidgets.fourcard.rules.cards import HAND_SIZE, card_of, parse_card, written
from cardwidgets.fourcard.rules.house_rules import Rules

_ACTIONS = {Phase.PICK: Action.PICK, Phase.DECLARE: Action.DECLARE, Phase.ORDER: Action.LAST}
_TASKS = {
    Action.PICK: "pick a card",
    Action.DECLARE: "declare a wild",
    Action.LAST: "choose a last card",
}


def awaited(position: Position, players: Players) -> str:
    """`Ana and Ben must pick a card`."""
    names = listed(players[seat] for seat in position.waiting)
    return f"{names} must {_TASKS[_ACTIONS[position.phase]]}"


def check_move(
    position: Position, seat: object, action: Action, choice: object, rules: Rules, players: Players
) -> Move:
    """The move that these arguments spell, if it is allowed now."""
    try:
        mover = check_seat(seat)
        if action is not _ACTIONS.get(position.phase) or mover not in position.waiting:
            raise CardError(_out_of_turn(position, mover, action, rules, players))
        if action is Action.PICK:
            return Move(mover, action, whole_number("A place", choice, 0, HAND_SIZE - 1))
    except CardError as error:
        raise IllegalMoveError(str(error)) from None
    card, rest = parse_card(choice, rules.deck), position.rests[mover]
    if action is Action.DECLARE:
        if card.is_undeclared:
            example = rules.deck.faces[-1]
            raise IllegalMoveError(f'A declaration is a shape and a number, such as "{example}".')
        return Move(mover, action, card_of(card.shape, card.number))
    if card not in rest:
        hint = " A last wild needs no declaration." if card.is_wild and card.shape else ""
        sentence = """{who's} three cards do not hold "{card}": they are {rest}."""
        raise IllegalMoveError(
            say(sentence, who=players[mover], card=card, rest=written(rest)) + hint
        )
    return Move(mover, action, card)


def _out_of_turn(
    position: Position, seat: int, action: Action, rules: Rules, players: Players
) -> str:
    if position.phase is Phase.OVER:
        return "The game is over: too few cards are left for another round."
    if action is Action.LAST and not rules.look:
        return f"{players[seat]} cannot choose a last card: that needs Rules(look=True)."
    if action is _ACTIONS[position.phase] and position.secrets[seat] is not None:
        return f"{players[seat]} cannot choose twice. Now {awaited(position, players)}."
    return f"{players[seat]} cannot {_TASKS[action]} now: {awaited(position, players)}."
