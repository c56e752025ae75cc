"""The sensible moves in a view, best first, each with a reason."""

from dataclasses import dataclass, field
from functools import cached_property

from cardwidgets.core.checks import one_of
from cardwidgets.core.drawing import drawn_by
from cardwidgets.core.errors import CardError, IllegalMoveError
from cardwidgets.core.words import capitalised, quoted
from cardwidgets.tennis.coach import reasons
from cardwidgets.tennis.coach.contrasts import contrast
from cardwidgets.tennis.coach.evaluation import Evaluator, RatedMove, alike, ranked
from cardwidgets.tennis.play import referee
from cardwidgets.tennis.play.game import Game, make_move
from cardwidgets.tennis.play.moves import Action
from cardwidgets.tennis.play.positions import Phase, Position
from cardwidgets.tennis.play.views import View
from cardwidgets.tennis.rules.cards import Cards, CardsLike, spell

_SMALL_HAND = 10  # Up to this size, every minimal shot is listed.
_MOST_HEAVY_SHOTS = 4  # Of the other shots, only the best few are.
_PLAYER = "This player"


@dataclass(frozen=True)
class Option:
    """One move, as the coach rates it.

    Attributes:
        action: `"play"`, `"concede"`, `"let"` or `"discard"`.
        cards: The cards to play or to discard.
        chance: A forecast of winning the game after it. It assumes that both then play like
            `strong`, under the usual rules, and is far off otherwise, so no widget shows it.
        equally_good: Whether it is the best move, or one that the coach cannot tell from it.
        reason: The one thing that weighed most: for a good move, or against a poor one.
    """

    action: Action
    cards: Cards
    chance: float = field(repr=False)
    equally_good: bool
    reason: str

    def make(self, game: Game) -> None:
        """Make this move in a game."""
        make_move(game, self.action, self.cards)

    def __str__(self) -> str:
        return _in_words(self.action, self.cards)


class Advice:
    """The result of `advise`. It depends on nothing but what the view shows."""

    def __init__(self, view: View) -> None:
        self._view, self._evaluator = view, Evaluator(view)
        moves = self._evaluator.sensible()
        lean = view.minimal_shots() if len(view.hand) <= _SMALL_HAND else []
        shots = {move.key: move for move in ranked(moves) if move.action is Action.PLAY}
        plain = [move for move in moves if move.action is not Action.PLAY]
        for shot in lean:
            move = self._evaluator.weigh(Action.PLAY, shot.cards)
            plain.append(shots.pop(move.key, move))
        heavy = list(shots.values())[: _MOST_HEAVY_SHOTS * (1 if lean else 3)]
        self._moves = ranked(list({move.key: move for move in (*plain, *heavy)}.values()))
        self._best = self._moves[0]

    @cached_property
    def _case(self) -> reasons.Case:
        return reasons.case_for(self._evaluator, self._moves, self._best)

    @cached_property
    def options(self) -> tuple[Option, ...]:
        """The sensible moves, best first."""
        return tuple(map(self._option, self._moves))

    @cached_property
    def best(self) -> Option:
        """The first of the `options`."""
        return self._option(self._best)

    @property
    def chance(self) -> float:
        """The best move's `Option.chance`: it assumes two `strong` players and the usual rules."""
        return self._evaluator.chance(self._best.merit)

    @property
    def idea(self) -> str:
        """A first hint: what sort of move the best one is, and what it is for. It names no card."""
        return self._case.idea

    @property
    def explanation(self) -> str:
        """The best move and why, and whether the move that a learner would try is as good."""
        best, rival, words = self._case
        tempting = reasons.temptations(self._moves, best)
        rather = ""
        if rival and rival in tempting and not alike(rival, best):
            instead = _in_words(rival.action, rival.cards)
            rather = f" rather than {instead.removeprefix(f'{best.action} ')}"
        giving_up = [rival] if rival and rival.action is Action.CONCEDE else []
        near = next((each for each in tempting + giving_up if alike(each, best)), None)
        close = f" It is close: {doing(near)} is about as good." if near and not best.wins else ""
        said = f"{capitalised(str(self.best))}{rather}. {words.praise}{close}"
        return said + reasons.caveat(self._view)

    def judge(self, action: Action | str, cards: CardsLike = ()) -> Option:
        """Rate any legal move, listed or not: `judge("play", "K 6")`, `judge("concede")`."""
        return self._option(self._weigh(one_of("action", action, Action), cards))

    def better_than(self, action: Action | str, cards: CardsLike = ()) -> Option | None:
        """The best move, explained against the one given, or `None` if that is equally good."""
        move = self._weigh(one_of("action", action, Action), cards)
        return None if alike(move, self._best) else self._option(self._best, move)

    def _weigh(self, action: Action, cards: CardsLike) -> RatedMove:
        view = self._view
        # All that the referee looks at is in the view.
        hands, let_called = (view.hand, view.hand), not view.may_let
        known = Position(view.phase, view.seat, hands, (), view.table, (), view.seat)
        known = known._replace(drawn=view.drawn, let_called=let_called)
        if action is Action.PLAY:
            shot = referee.held_shot(known, cards, view.rules, _PLAYER)
            referee.check_return(known, shot, view.rules, _PLAYER)
            return self._evaluator.weigh(action, shot.cards)
        if action is Action.DISCARD:
            return self._evaluator.weigh(
                action, referee.check_discard(known, cards, view.rules, _PLAYER)
            )
        if cards:
            raise IllegalMoveError(f"To {_in_words(action, ())} takes no cards.")
        (referee.check_let if action is Action.LET else referee.check_concession)(known, _PLAYER)
        return self._evaluator.weigh(action)

    def _improvement(self, move: RatedMove) -> RatedMove:
        """What a poor move is explained against: a clearly better one of its kind, or the best."""
        if self._best.wins or move.loses:
            return self._best
        kindred = (other for other in self._moves if other.action is move.action)
        return next((other for other in kindred if not alike(move, other)), self._best)

    def _reason(self, move: RatedMove, beside: RatedMove | None) -> str:
        if not alike(move, self._best):
            return contrast(self._evaluator, self._improvement(move), move).blame
        if move.same_as(self._best) and beside is None:
            return self._case.words.praise
        return reasons.case_for(self._evaluator, self._moves, move, beside).words.praise

    def _option(self, move: RatedMove, beside: RatedMove | None = None) -> Option:
        chance, good = self._evaluator.chance(move.merit), alike(move, self._best)
        return Option(move.action, move.cards, chance, good, self._reason(move, beside))

    def __eq__(self, other: object) -> bool:
        return self.options == other.options if isinstance(other, Advice) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.options)

    def __repr__(self) -> str:
        return f"<Advice: {self.best}>"

    _repr_html_ = drawn_by("tennis_coach.advice_picture")


def advise(view: View) -> Advice:
    """Rank the sensible moves of the player whose turn it is, from their view alone."""
    if _check_view(view).turn is None:
        raise CardError("There is no move to advise on: the game is over.")
    if view.turn != view.seat:
        raise CardError(f"It is not seat {view.seat}'s turn. Ask about game.view(game.turn).")
    return Advice(view)


def winning_chance(view: View) -> float:
    """A forecast that the player in a view wins, at any moment.

    It assumes that both play on like `strong`, under the usual rules. Between other players it can
    be far off, so no widget shows it.
    """
    if _check_view(view).phase is Phase.OVER:
        return float(view.score[view.seat] > view.score[1 - view.seat])
    if view.turn == view.seat:
        return Advice(view).chance
    evaluator = Evaluator(view)
    return evaluator.chance(evaluator.waiting().merit)


def _check_view(view: object) -> View:
    if not isinstance(view, View):
        raise CardError(f"The coach takes a view, as in game.view(0), not {quoted(view)}.")
    return view


def _in_words(action: Action, cards: Cards) -> str:
    return "call a let" if action is Action.LET else f"{action} {spell(cards)}".rstrip()


def doing(move: RatedMove | Option) -> str:
    """`playing K♣ 9♦`, `conceding`."""
    verbs = {Action.PLAY: "playing", Action.DISCARD: "discarding", Action.CONCEDE: "conceding"}
    return f"{verbs.get(move.action, 'calling a let')} {spell(move.cards)}".rstrip()
