"""The moments of a tennis script. Each knows the one before it, so side lines share their past."""

from collections.abc import Mapping
from copy import copy
from dataclasses import dataclass, field, replace

from cardwidgets.core.errors import IllegalMoveError
from cardwidgets.core.games import history_of
from cardwidgets.core.words import say
from cardwidgets.tennis.play.game import Game, make_move
from cardwidgets.tennis.play.history import Action, Move
from cardwidgets.tennis.play.positions import Position
from cardwidgets.tennis.play.rallies import Rally
from cardwidgets.tennis.rules.cards import Cards, CardsLike
from cardwidgets.tennis.rules.house_rules import parse_shot
from cardwidgets.tennis.rules.shots import Shot
from cardwidgets.tennis.rules.verdicts import compare


@dataclass(frozen=True, slots=True)
class Moment:
    """A game, or a rally with no hands, after `count` moves. The last of them was `move`."""

    origin: Game | Rally = field(compare=False, repr=False)
    count: int
    position: Position | None = field(repr=False)  # A rally has none.
    move: Move | None = None
    previous: "Moment | None" = field(default=None, compare=False, repr=False)
    shuffles: Mapping[int, Cards] = field(default_factory=dict, compare=False, repr=False)

    @property
    def turn(self) -> int | None:
        """The seat to move, or `None` once it is over."""
        if self.position:
            return next(iter(self.position.waiting), None)
        return None if self.move and self.move.action is Action.CONCEDE else self.count % 2

    @property
    def state(self) -> Game | Rally:
        """The game or the rally so far. It is made afresh, so it is the caller's to play on."""
        past, moment = [], self
        while moment.previous and moment.move:
            past.append((moment.move, moment))
            moment = moment.previous
        past.reverse()
        if isinstance(self.origin, Rally):
            shots = tuple(Shot(move.cards) for move, _ in past if move.cards)
            return replace(
                self.origin,
                shots=self.origin.shots + shots,
                conceded=self.turn is None,
                captions=self.origin.captions + tuple(move.caption for move, _ in past),
            )
        game = copy(self.origin)
        history = history_of(game)
        for move, moment in past:
            assert moment.position
            history.add(move, moment.position)
            history.shuffles.update(moment.shuffles)
        return game

    def then(
        self, action: Action, cards: CardsLike = (), caption: str = "", *, fault: bool = False
    ) -> "Moment":
        """The moment after a move. The engine refuses an illegal one, unless it is a `fault`."""
        if isinstance(self.origin, Rally):
            move = self._rally_move(self.origin, action, cards, fault)._replace(caption=caption)
            return Moment(self.origin, self.count + 1, None, move, self)
        if fault:
            raise IllegalMoveError('Only a rally with no "Hands:" can hold a fault.')
        # A move depends on the position alone, so a long past is not copied for each.
        game = copy(self.origin)
        history = history_of(game)
        assert self.position
        history.positions[0] = self.position
        make_move(game, action, cards, caption)
        return Moment(
            self.origin, self.count + 1, history.now, history.moves[-1], self, history.shuffles
        )

    def _rally_move(self, rally: Rally, action: Action, cards: CardsLike, fault: bool) -> Move:
        if self.turn is None:
            raise IllegalMoveError("A pass has ended the rally.")
        if action not in (Action.PLAY, Action.CONCEDE):
            raise IllegalMoveError(f'A rally with no hands has no {action}. Add "Hands:".')
        table = self.move.cards if self.move else next(iter(rally.shots), None)
        if action is Action.CONCEDE:
            if not table:
                raise IllegalMoveError("A rally starts with a serve: the server cannot pass.")
            return Move(self.turn, action)
        shot = parse_shot(cards, rally.rules)
        verdict = compare(table, shot, rally.rules) if table else None
        if verdict and not verdict.is_return and not fault:
            sentence, who = "{who's} {shot} is no return. {why}", rally.players[self.turn]
            raise IllegalMoveError(say(sentence, who=who, shot=shot, why=verdict.explanation))
        if fault and (not verdict or verdict.is_return):
            raise IllegalMoveError(f'{shot} is no fault. Take out the word "fault".')
        return Move(self.turn, action, shot.cards)


def starting(origin: Game | Rally) -> Moment:
    """The first moment of a game with no moves yet, or of a rally with at most its serve."""
    if isinstance(origin, Rally):
        return Moment(origin, len(origin.shots), None)
    return Moment(origin, 0, history_of(origin).now)
