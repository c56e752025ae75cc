"""A game of Catgirl Tennis with real cards. The engine plays along, and so counts every draw."""

from dataclasses import replace
from typing import NamedTuple, Self

from cardwidgets.core import scorecards
from cardwidgets.core.enums import Word
from cardwidgets.core.players import Players
from cardwidgets.core.scorecards import Call
from cardwidgets.tennis.play import positions
from cardwidgets.tennis.play.moves import Action
from cardwidgets.tennis.play.positions import NO_HANDS, Phase, Position, discards_due
from cardwidgets.tennis.play.tree import Node, Setup
from cardwidgets.tennis.rules.cards import DECK, Cards, CardsLike, spell_plainly
from cardwidgets.tennis.rules.house_rules import Rules


class Duty(Word):
    """What the players have to do next."""

    DEAL = "deal"
    COIN = "coin"
    PLAY = "play"
    FAULT = "fault"  # The last shot was no return.
    DRAW = "draw"
    OVER = "over"


class Known(NamedTuple):
    """All that a referee knows at one moment.

    Attributes:
        game: Only the sizes of its hands and piles are true, and only while it `is_counted`.
        rally: This round's shots, as far as they were told.
        is_counted: Whether every shot of the game has been told.
    """

    duty: Duty
    game: Position
    rally: Node
    is_counted: bool = True


class Scorecard(scorecards.Scorecard[Setup, Known]):
    """A call is `next`, `coin`, `let`, `play`, `concede`, or `point` for a rally left untold."""

    __slots__ = ()

    @classmethod
    def start(cls, players: Players, rules: Rules) -> Self:
        """Before the deal."""
        setup, game = Setup(players, rules, 0), positions.opening(DECK, 0, rules)
        return cls(setup, Known(Duty.DEAL, game, Node(setup, NO_HANDS)))

    @property
    def allowed(self) -> tuple[str, ...]:
        duty, game, _, is_counted = self.position
        if duty is not Duty.PLAY:
            only = {Duty.COIN: ("coin",), Duty.FAULT: ("concede",), Duty.OVER: ()}
            return only.get(duty, ("next",))
        is_serve = game.phase is Phase.SERVE
        may_let = ("let",) if is_serve and not game.let_called else ()
        must_serve = is_serve and is_counted and game.hands[game.turn]
        return "play", "point", *may_let, *(() if must_serve else ("concede",))

    @property
    def score(self) -> tuple[int, int]:
        """The points, by seat."""
        return self.position.game.score

    def draws(self, seat: int) -> int:
        """How many cards the last call has `seat` draw."""
        before, after = self.parent.position.game, self.position.game
        held = len(before.hands[seat] if self.position.is_counted else DECK)
        has_played = self.move.action == "play" and seat == self.move.seat
        return len(after.hands[seat]) - held + (len(after.table or ()) if has_played else 0)

    def _after(self, action: str, seat: int, cards: CardsLike) -> tuple[Call, Known]:
        duty, game, rally, is_counted = self.position
        if action in ("next", "coin"):
            game = self._discarded(game)
            if action == "coin":
                game = game._replace(turn=seat, server=seat)
            court = Node(self.setup, NO_HANDS._replace(turn=game.server, server=game.server))
            duty = Duty.COIN if duty is Duty.DEAL else Duty.PLAY
            return Call(seat, action), Known(duty, game, court, is_counted)
        seat = seat if action == "point" else game.turn
        if action == "play":
            rally = rally.trying(Action.PLAY, cards)
            call = Call(seat, action, spell_plainly(rally.move.cards))
            if rally.is_fault:
                return call, Known(Duty.FAULT, game, rally, is_counted)
            # The players may have slipped on a draw, and it is their cards that count.
            is_counted &= len(rally.move.cards) <= len(game.hands[seat])
        else:
            call, is_counted = Call(seat, action), is_counted and action != "point"
            if action == "concede" and game.table:
                rally = (rally.parent if duty is Duty.FAULT else rally).then(Action.CONCEDE)
        game = self._moved(game, call, rally, is_counted=is_counted)
        duty = Duty.PLAY if action in ("play", "let") else Duty.DRAW
        return call, Known(Duty.OVER if game.phase is Phase.OVER else duty, game, rally, is_counted)

    def _discarded(self, game: Position) -> Position:
        while due := discards_due(game.phase, game.drawn, self.setup.rules):
            game = positions.after_discard(game, game.hands[game.turn][:due])
        return game

    def _moved(self, game: Position, call: Call, rally: Node, *, is_counted: bool) -> Position:
        rules = self.setup.rules
        if not is_counted:  # With plenty of everything, each draw is as the rules name it.
            game = game._replace(hands=(DECK, DECK), deck=DECK, face_up=(), face_down=((), ()))
            rules = replace(rules, hand_limit=None) if rules.hand_limit else rules
        if call.action == "let":
            return positions.after_let(game, rules, _unshuffled)
        if call.action == "play" and (shot := rally.position.table):
            hand = shot.cards + game.hands[call.seat][len(shot) :]
            hands = (game.hands[0], hand) if call.seat else (hand, game.hands[1])
            return positions.after_shot(game._replace(hands=hands), shot, rules, _unshuffled)
        loser = 1 - call.seat if call.action == "point" else call.seat
        return positions.after_concession(game._replace(turn=loser), rules, _unshuffled)


def _unshuffled(discards: Cards, _number: int) -> Cards:
    return discards
