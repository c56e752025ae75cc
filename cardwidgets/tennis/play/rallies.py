"""A rally on its own, with no hands and no deck."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice, pairwise
from pathlib import Path

from cardwidgets.core import limits
from cardwidgets.core.drawing import drawn_by
from cardwidgets.core.errors import CardError, IllegalMoveError, IllegalShotError, NotationError
from cardwidgets.core.players import DEFAULT_PLAYERS, Players, check_name, check_players
from cardwidgets.core.storage import FilePath, write_file
from cardwidgets.core.text import check_caption
from cardwidgets.core.words import quoted, say
from cardwidgets.tennis.play.rally_notation import (
    Turn,
    is_pass,
    refuse_many,
    refuse_unclear_commas,
    split_rally,
)
from cardwidgets.tennis.rules.cards import CardsLike, refuse_impossible
from cardwidgets.tennis.rules.hierarchy import figures, returns
from cardwidgets.tennis.rules.house_rules import Rules, check_rules, parse_shot
from cardwidgets.tennis.rules.shots import Shot


@dataclass(frozen=True, repr=False)
class Rally:
    """Shots played in turn, seat 0 serving. Make one with `rally`.

    Attributes:
        shots: The shots, in order.
        conceded: Whether it ends in a pass.
        players: The names, by seat.
        rules: The house rules.
        captions: A teacher's words for each turn, the pass included.
    """

    shots: tuple[Shot, ...]
    conceded: bool
    players: Players
    rules: Rules
    captions: tuple[str, ...] = field(compare=False)

    @cached_property
    def fault(self) -> int | None:
        """The index of the first shot that was no legal return, or `None`."""
        counts = (figures(shot, self.rules) for shot in self.shots)
        turns = enumerate(pairwise(counts), start=1)
        return next((i for i, (table, shot) in turns if not returns(shot, table, self.rules)), None)

    @property
    def winner(self) -> int | None:
        """The seat that won, or `None` unless the rally ends in a pass with no fault."""
        return (len(self.shots) - 1) % 2 if self.conceded and self.fault is None else None

    def to_text(self) -> str:
        """The rally's record, which `cardwidgets.loads` opens."""
        from cardwidgets.tennis.text.rally_records import write_rally

        return write_rally(self)

    def save(self, path: FilePath) -> Path:
        """Write the record to a file, whole or not at all."""
        return write_file(path, self.to_text())

    def __str__(self) -> str:
        turns = [*map(str, self.shots), *["pass"] * self.conceded]
        lines = [f"{i + 1}. {self.players[i % 2]}: {turn}" for i, turn in enumerate(turns)]
        return "\n".join([*lines, f"# {ending(self)}"])

    def __repr__(self) -> str:
        return f"<Rally: {', '.join([*map(str, self.shots), *['pass'] * self.conceded])}>"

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
    shots: list[Shot] = []
    captions = []
    names = list(players or ("", ""))
    for index, (place, cards, label, caption) in enumerate(turns):
        try:
            if index > len(shots):
                raise IllegalMoveError(f"{quoted(cards)} comes after the pass that ends the rally.")
            _note_name(label, index % 2, names)
            captions.append(check_caption(caption))
            if not is_pass(cards):
                shots.append(_next_shot(cards, shots[-1] if shots else None, rules))
            elif not shots:
                raise IllegalMoveError("A rally starts with a serve: the server cannot pass.")
        except CardError as error:
            raise type(error)(f"{place}: {error}") from None
    return Rally(tuple(shots), len(turns) > len(shots), _both_named(names), rules, tuple(captions))


def _next_shot(cards: CardsLike, table: Shot | None, rules: Rules) -> Shot:
    if isinstance(cards, str):
        refuse_unclear_commas(cards)
    shot = parse_shot(cards, rules)
    try:
        refuse_impossible([*shot, *(table or ())])
    except IllegalShotError as error:
        raise IllegalMoveError(f"{table} was still on the table. {error}") from None
    return shot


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
