"""A rally on its own, with no hands and no deck."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import islice

from cardwidgets.core import games, limits
from cardwidgets.core.drawing import drawn_by
from cardwidgets.core.errors import CardError, IllegalMoveError, NotationError
from cardwidgets.core.players import DEFAULT_PLAYERS, Players, check_name, check_players
from cardwidgets.core.words import quoted, say
from cardwidgets.tennis.play.game import Game
from cardwidgets.tennis.play.moves import Action
from cardwidgets.tennis.play.rally_notation import (
    Turn,
    is_pass,
    refuse_many,
    refuse_unclear_commas,
    split_rally,
)
from cardwidgets.tennis.play.tree import Node, empty_court
from cardwidgets.tennis.rules.cards import CardsLike
from cardwidgets.tennis.rules.house_rules import Rules, check_rules
from cardwidgets.tennis.rules.shots import Shot


class Rally(games.Played[Node, Rules]):
    """Shots played in turn, seat 0 serving. Make one with `rally`."""

    @cached_property
    def shots(self) -> tuple[Shot, ...]:
        """The shots, in order."""
        return tuple(filter(None, (node.position.table for node in self._node.line())))

    @property
    def conceded(self) -> bool:
        """Whether it ends in a pass."""
        return self._node.turn is None

    @property
    def captions(self) -> tuple[str, ...]:
        """A teacher's words for each turn, the pass included."""
        return tuple(node.move.caption for node in self._node.line(1))

    @cached_property
    def fault(self) -> int | None:
        """The index of the first shot that was no legal return, or `None`."""
        return next((node.step - 1 for node in self._node.line(1) if node.is_fault), None)

    @property
    def winner(self) -> int | None:
        """The seat that won, or `None` unless the rally ends in a pass with no fault."""
        return 1 - self._node.move.seat if self.conceded and self.fault is None else None

    def to_text(self) -> str:
        """The rally's record, which `cardwidgets.loads` opens."""
        from cardwidgets.tennis.text.rally_records import write_rally

        return write_rally(self)

    def _turns(self) -> list[str]:
        return [str(node.position.table or "pass") for node in self._node.line(1)]

    def _key(self) -> object:
        return self.shots, self.conceded, self.players, self.rules

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rally) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def __str__(self) -> str:
        lines = [f"{i + 1}. {self.players[i % 2]}: {turn}" for i, turn in enumerate(self._turns())]
        return "\n".join([*lines, f"# {ending(self)}"])

    def __repr__(self) -> str:
        return f"<Rally: {', '.join(self._turns())}>"

    _repr_html_ = drawn_by("tennis.rally_picture")


def ending(rally: Rally) -> str:
    """How a rally ends, in a sentence."""
    if rally.fault is not None:
        who, shot = rally.players[rally.fault % 2], rally.shots[rally.fault]
        sentence = "{who's} {shot} is a fault: it does not return {table}."
        return say(sentence, who=who, shot=shot, table=rally.shots[rally.fault - 1])
    if rally.winner is not None:
        return say("{who} {who:wins|win} the round.", who=rally.players[rally.winner])
    who = rally.players[len(rally.shots) % 2]
    return say("{who} {who:has|have} yet to return {table}.", who=who, table=rally.shots[-1])


def rally(
    shots: str | Iterable[CardsLike],
    players: Sequence[str] | None = None,
    rules: Rules | None = None,
) -> Rally:
    """A rally from text such as `"2 3, 6 7, Q, pass"`, or from a list of shots.

    A shot that is no legal return is kept, as the rally's `fault`. A comment after a shot
    (`Q  # a face!`) becomes its caption.
    """
    if isinstance(shots, str):
        turns = split_rally(shots)
    elif isinstance(shots, Iterable) and not isinstance(shots, bytes | Mapping | Shot):
        listed = islice(shots, limits.RECORD_MOVES + 1)
        turns = [Turn(f"Shot {number}", cards) for number, cards in enumerate(listed, start=1)]
    else:
        raise NotationError(f'A rally is text, such as "2 3, 6 7, pass", not {quoted(shots)}.')
    return rally_of(turns, None if players is None else check_players(players), check_rules(rules))


def rally_of(turns: Sequence[Turn], players: Players | None, rules: Rules) -> Rally:
    """Check turns one by one, and make a rally of them."""
    refuse_many(len(turns))
    if not turns:
        raise NotationError('A rally needs at least a serve, as in "2 3, 6 7, pass".')
    node, names = empty_court(DEFAULT_PLAYERS, rules), list(players or ("", ""))
    for place, cards, label, caption in turns:
        try:
            if node.turn is None:
                raise IllegalMoveError(f"{quoted(cards)} comes after the pass that ends the rally.")
            _note_name(label, node.turn, names)
            if isinstance(cards, str) and not is_pass(cards):
                refuse_unclear_commas(cards)
            node = node.trying(Action.CONCEDE if is_pass(cards) else Action.PLAY, cards, caption)
        except CardError as error:
            raise type(error)(f"{place}: {error}") from None
    node.setup.players = _both_named(names)
    return Rally._from_node(node)


def played_to(node: Node) -> Game | Rally:
    """The game or the rally that stands at a node. It is the caller's to play on."""
    return Game._from_node(node) if node.position.has_hands else Rally._from_node(node)


def _note_name(label: str, seat: int, names: list[str]) -> None:
    if not label or label.casefold() == names[seat].casefold():
        return
    if label.casefold() == names[1 - seat].casefold():
        raise IllegalMoveError(say("It is not {who's} turn: turns alternate.", who=names[1 - seat]))
    if names[seat]:
        sentence = "It is {who's} turn, but the label says {label}."
        raise IllegalMoveError(say(sentence, who=names[seat], label=quoted(label)))
    names[seat] = check_name(label)


def _both_named(names: list[str]) -> Players:
    spare = [name for name in DEFAULT_PLAYERS if name.casefold() not in map(str.casefold, names)]
    return names[0] or spare[0], names[1] or spare[-1]
