"""The nodes of a tennis game, and of a rally, which is a game whose hands are unknown."""

from dataclasses import dataclass, field
from typing import Self

from cardwidgets.core import seeds, tree
from cardwidgets.core.players import Players
from cardwidgets.core.text import check_caption
from cardwidgets.tennis.play import positions, referee
from cardwidgets.tennis.play.moves import Action, Move
from cardwidgets.tennis.play.positions import OVER, Position
from cardwidgets.tennis.play.views import View, view_of
from cardwidgets.tennis.rules.cards import DECK, Cards, CardsLike
from cardwidgets.tennis.rules.hierarchy import cards_return
from cardwidgets.tennis.rules.house_rules import Rules
from cardwidgets.tennis.rules.shots import Shot, known_shot
from cardwidgets.tennis.rules.verdicts import Verdict, compare

_PLAY = Action.PLAY  # Python 3.11 is slow to look an enum's member up.


@dataclass(slots=True)
class Setup(tree.Setup[Rules]):
    """`shuffles` are the new decks that a record holds, by their number."""

    shuffles: dict[int, Cards] = field(default_factory=dict)
    bots_seed: int = field(init=False)

    def __post_init__(self) -> None:
        self.bots_seed = seeds.derived_seed(self.seed, "bots")

    def shuffle(self, discards: Cards, number: int) -> Cards:
        """The new deck. It depends only on the seed, the number and which cards are in it."""
        cards, recorded = set(discards), self.shuffles.get(number, ())
        if cards == set(recorded):
            return recorded
        in_order = [card for card in DECK if card in cards]
        return tuple(seeds.shuffled(in_order, seeds.generator(self.seed, "shuffle", number)))


class Node(tree.Node[Setup, Position, Move]):
    """A moment of a game or a rally. `then` is the one way to make a move."""

    __slots__ = ()

    @property
    def turn(self) -> int | None:
        """The seat to move, or `None` once it is over."""
        return None if self.position.phase is OVER else self.position.turn

    @property
    def player(self) -> str:
        """The name of the player to move."""
        return self.setup.players[self.position.turn]

    def then(self, action: Action, cards: CardsLike = (), caption: str = "") -> Self:
        """The node after a move, if the referee allows it."""
        now, setup = self.position, self.setup
        rules, player = setup.rules, setup.players[now.turn]
        if action is _PLAY:
            shot = referee.held_shot(now, cards, rules, player)
            referee.check_return(now, shot, rules, player)
            return self.with_shot(shot, caption)
        real: Cards = ()
        if action is Action.DISCARD:
            real = referee.check_discard(now, cards, rules, player)
            after = positions.after_discard(now, real)
        elif action is Action.LET:
            referee.check_let(now, player)
            after = positions.after_let(now, rules, setup.shuffle)
        else:
            referee.check_concession(now, player)
            after = positions.after_concession(now, rules, setup.shuffle)
        return self.child(Move(now.turn, action, real, check_caption(caption)), after)

    def trying(self, action: Action, cards: CardsLike = (), caption: str = "") -> Self:
        """`then`, except that a shot which is no return is played too, as a fault."""
        if action is not _PLAY:
            return self.then(action, cards, caption)
        shot = referee.held_shot(self.position, cards, self.setup.rules, self.player)
        return self.with_shot(shot, caption)

    def with_shot(self, shot: Shot, caption: str = "") -> Self:
        """The node after a shot of real cards, whatever the referee would say."""
        now, setup = self.position, self.setup
        caption = caption if caption == "" else check_caption(caption)
        after = positions.after_shot(now, shot, setup.rules, setup.shuffle)
        return self.child(tuple.__new__(Move, (now.turn, _PLAY, shot.cards, caption)), after)

    def repeat(self, move: Move) -> Self:
        if move.action is _PLAY and not self.position.has_hands:
            return self.with_shot(known_shot(move.cards), move.caption)
        return self.then(move.action, move.cards, move.caption)

    def view(self, seat: int) -> View:
        """What the player in `seat` may know."""
        return view_of(self.position, seat, self.setup.rules, self.step, self.setup.bots_seed)

    @property
    def verdict(self) -> Verdict | None:
        """If the last move answered a shot, how the two compare."""
        old, new = self.parent.position.table if self.step else None, self.position.table
        return compare(old, new, self.setup.rules) if old and new else None

    @property
    def is_fault(self) -> bool:
        """Whether the last move was a shot that is no return."""
        old, new = self.parent.position.table if self.step else None, self.position.table
        return bool(old and new and not cards_return(new.cards, old.cards, self.setup.rules))

    def drawn(self, seat: int) -> Cards:
        """The cards that `seat` drew with the last move."""
        if not self.step or not self.position.has_hands:
            return ()
        played = len(self.move.cards) if self.move.seat == seat else 0
        return self.position.hands[seat][len(self.parent.position.hands[seat]) - played :]

    @property
    def shuffled(self) -> Cards:
        """The new deck that the last move needed, if any. No move needs two."""
        if not self.step or self.position.shuffles == self.parent.position.shuffles:
            return ()
        before = self.parent.position
        cards = {*self.position.deck, *self.drawn(0), *self.drawn(1)} - {*before.deck}
        return self.setup.shuffle(tuple(cards), before.shuffles)


Tree = tree.Tree[Node]


def empty_court(players: Players, rules: Rules) -> Node:
    """The start of a rally. Seat 0 serves."""
    return Node(Setup(players, rules, 0), positions.NO_HANDS)


def same_move(one: Move, other: Move) -> bool:
    """Whether they differ only in their captions, or in the order of their cards."""
    cards = [sorted(map(str, move.cards)) for move in (one, other)]
    return one.action is other.action and cards[0] == cards[1]
