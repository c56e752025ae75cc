"""A game of 4 Card! with real cards. The engine deals stand-ins, and so knows when it ends."""

from typing import NamedTuple, Self

from cardwidgets.core import scorecards
from cardwidgets.core.errors import IllegalMoveError
from cardwidgets.core.players import SEATS, Players
from cardwidgets.core.scorecards import Call
from cardwidgets.core.tree import Setup
from cardwidgets.fourcard.play.positions import Hands, Position, after_round, new_round
from cardwidgets.fourcard.rules.cards import HAND_SIZE, parse_card
from cardwidgets.fourcard.rules.house_rules import Rules
from cardwidgets.fourcard.rules.scoring import Points, ScoredRound, meet, settle


class Known(NamedTuple):
    """All that a referee knows at one moment.

    Attributes:
        game: As this round was dealt. Its cards are stand-ins.
        up: The cards that each player has turned up since.
        kept: Whether each held three cards from the round before.
        after: The next deal, once this round is scored.
    """

    game: Position
    up: Hands = ((), ())
    kept: bool = False
    after: Position | None = None


class Scorecard(scorecards.Scorecard[Setup[Rules], Known]):
    """A call is a `card` that is turned up, what a wild is (`declare`), or the `next` deal."""

    __slots__ = ()

    @classmethod
    def start(cls, players: Players, rules: Rules) -> Self:
        """Before the first deal."""
        return cls(Setup(players, rules, 0), Known(new_round(rules.deck.cards)))

    @property
    def allowed(self) -> tuple[str, ...]:
        if after := self.position.after:
            return ("next",) if after.waiting else ()
        return (self.awaited[0] if self.step else "next",)

    @property
    def awaited(self) -> tuple[str, int]:
        """The call that an unscored round needs next, and whose it is."""
        first, second = up = self.position.up
        wilds = [seat for seat in SEATS if second and up[seat][0].is_undeclared]
        return ("declare", wilds[0]) if wilds else ("card", int(len(first) > len(second)))

    @property
    def rounds(self) -> tuple[ScoredRound, ...]:
        """The finished ones."""
        return (self.position.after or self.position.game).rounds

    @property
    def score(self) -> Points:
        """The totals, by seat."""
        return (self.position.after or self.position.game).score

    def _after(self, action: str, seat: int, cards: object) -> tuple[Call, Known]:
        game, up, kept, after = self.position
        if not self.step:
            return Call(0, action), self.position
        if after:
            is_kept = len(game.deck) - len(after.deck) < 2 * HAND_SIZE
            return Call(0, action), Known(after, kept=is_kept)
        rules, seat = self.setup.rules, self.awaited[1]
        card = parse_card(cards, rules.deck)
        if card.is_wild and (action == "declare" or not card.is_undeclared):
            raise IllegalMoveError("A wild is first turned up, and then given a shape and number.")
        side = (up[seat][0].declared_as(card),) if action == "declare" else (*up[seat], card)
        first, second = up = (up[0], side) if seat else (side, up[1])
        is_declared = second and not (first[0].is_undeclared or second[0].is_undeclared)
        if is_declared and (len(second) == HAND_SIZE or meet(first[0], second[0], rules).points):
            scored = settle(first, second, rules, self.setup.players)
            after = after_round(game, scored, (game.hands[0][1:], game.hands[1][1:]))
        return Call(seat, action, str(card)), Known(game, up, kept, after)
