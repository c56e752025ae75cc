"""What each move is worth to the player in a view, as the chance of winning the game."""

import json
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations
from math import comb, exp, inf, log, sqrt
from pathlib import Path
from typing import NamedTuple

from cardwidgets.tennis.cards import DECK, Cards
from cardwidgets.tennis.coach.candidates import candidate_shots, holds_return, split
from cardwidgets.tennis.coach.factors import FARTHEST, NO_SHOT, Factors, Moment, Unseen
from cardwidgets.tennis.coach.network import Network
from cardwidgets.tennis.hierarchy import Figures, figures
from cardwidgets.tennis.history import Action
from cardwidgets.tennis.positions import OPENING_DISCARDS, Phase
from cardwidgets.tennis.returns import Kinds, by_kind, kinds_of, playable_together, real_shot
from cardwidgets.tennis.rules import Number
from cardwidgets.tennis.views import View

WEIGHTS = Path(__file__).with_name("weights.json")
_HIGH = range(8, 11)
# The second bound keeps a small chance apart from none at all.
_SAME_CHANCE, _SAME_LOG_ODDS = 0.015, 0.5
_WAITING = {
    Phase.OPENING: Moment.THEIR_OPENING,
    Phase.SERVE: Moment.THEIR_SERVE,
    Phase.RETURN: Moment.THEIR_RETURN,
    Phase.DISCARD: Moment.THEIR_DISCARD,
}


class Weighed(NamedTuple):
    """A move, what was weighed about it, and the network's answer. Certainty is infinite."""

    log_odds: float
    action: Action
    kinds: Kinds
    source: Cards  # The cards from which to take these kinds.
    factors: Factors

    @property
    def cards(self) -> Cards:
        """The real cards."""
        return real_shot(self.kinds, by_kind(self.source)).cards

    @property
    def wins(self) -> bool:
        """Whether it wins the game for certain."""
        return self.log_odds == inf

    @property
    def loses(self) -> bool:
        """Whether it loses the game at once."""
        return self.log_odds == -inf


@cache
def fitted_network() -> Network:
    """The network that ships with the package."""
    return Network(json.loads(WEIGHTS.read_text(encoding="utf-8")))


class Scales:
    """Weighs moves in one view. It is given nothing else, so it cannot peek."""

    def __init__(self, view: View, network: Network | None = None) -> None:
        self.view, self.network = view, network or fitted_network()
        rules, seat = view.rules, view.seat
        self._needs = [rules.points_to_win - view.score[s] for s in (seat, 1 - seat)]
        self._held = kinds_of(view.hand)
        self._table = figures(view.table, rules.number) if view.table else None
        unseen = view.unseen
        aces, faces, plain = split(kinds_of(unseen))
        self._unseen = Unseen(view.opponent_cards, len(unseen), aces, faces)
        self._pools = [kinds_of(cards) for cards in playable_together(unseen, rules)]
        mine, theirs = self._needs
        self._context = (
            (min(mine, FARTHEST), min(theirs, FARTHEST), view.server == seat),
            (
                rules.number is Number.HIGHEST,
                not rules.allow_match,
                rules.one_suit,
                not rules.ace_with_numbers,
            ),
            (self._unseen, sum(map(plain.count, _HIGH)), view.deck_cards),
            self._table if self._table and view.turn == seat else NO_SHOT,
        )

    def sensible(self) -> list[Weighed]:
        """Each move worth a look, for the player whose turn it is."""
        view = self.view
        if view.phase in (Phase.OPENING, Phase.DISCARD):
            opening = view.phase is Phase.OPENING
            source, count = (view.hand, OPENING_DISCARDS) if opening else (view.drawn, 1)
            choices = dict.fromkeys(combinations(kinds_of(source), count))
            return [self._weigh(Action.DISCARD, kinds, source) for kinds in choices]
        shots = {
            kinds: cards
            for cards in playable_together(view.hand, view.rules)
            for kinds in candidate_shots(
                kinds_of(cards), self._table, view.opponent_cards, view.rules
            )
        }
        moves = [self._weigh(Action.PLAY, kinds, cards) for kinds, cards in shots.items()]
        if view.may_let:
            moves.append(self.weigh(Action.LET))
        if view.table or not view.hand:
            moves.append(self.weigh(Action.CONCEDE))
        return moves

    def weigh(self, action: Action, cards: Cards = ()) -> Weighed:
        """Any one move, which must be legal."""
        return self._weigh(action, kinds_of(cards), cards)

    def waiting(self) -> Factors:
        """The outlook while it is the other player's turn."""
        return self._factors(_WAITING[self.view.phase], (), self._table or NO_SHOT)

    def waiting_chance(self) -> float:
        """The chance of winning while it is the other player's turn."""
        if self._table and self._wins_the_game(self._table):
            return 1.0
        return self.chance(self.network.log_odds(self.waiting()))

    def chance(self, log_odds: float) -> float:
        """The network's answer as a chance. In a long game, one position counts for less."""
        if max(self._needs) > FARTHEST and abs(log_odds) < inf:
            near = [min(need, FARTHEST) for need in self._needs]
            edge = (log_odds - _race(*near)) * sqrt(sum(near) / sum(self._needs))
            log_odds = _race(*self._needs) + edge
        return _as_chance(log_odds)

    def _wins_the_game(self, shot: Figures) -> bool:
        """Whether one point is enough, and no hand that they could hold returns this shot."""
        rules, held = self.view.rules, self.view.opponent_cards
        return self._needs[0] == 1 and not any(
            holds_return(pool, held, shot, rules) for pool in self._pools
        )

    def _weigh(self, action: Action, kinds: Kinds, source: Cards) -> Weighed:
        if action is Action.PLAY:
            shot = _figures(kinds, self.view.rules.number)
            factors = self._factors(Moment.SHOT, kinds, shot)
            if self._wins_the_game(shot):
                return Weighed(inf, action, kinds, source, factors)
        else:
            factors = self._factors(self._moment(action), kinds, NO_SHOT)
            if action is Action.CONCEDE and self._needs[1] == 1:
                return Weighed(-inf, action, kinds, source, factors)
        return Weighed(self.network.log_odds(factors), action, kinds, source, factors)

    def _moment(self, action: Action) -> Moment:
        if action is Action.DISCARD:
            return Moment.OPENING if self.view.phase is Phase.OPENING else Moment.DISCARD
        return Moment.LET if action is Action.LET else Moment.CONCESSION

    def _factors(self, moment: Moment, spent: Kinds, shot: Figures) -> Factors:
        kept = list(self._held)
        for kind in spent:
            kept.remove(kind)
        size, aces, faces, _ = shot
        return Factors(
            *self._context,
            *split(tuple(kept)),
            (len(kept), self._unseen.held),
            (moment, shot),
            (size, aces > 0, faces, self._unseen) if size else None,
        )


def ranked(moves: Sequence[Weighed]) -> list[Weighed]:
    """The best chance first. Between equals, the move that spends fewer cards."""
    return sorted(moves, key=_rank)


def _rank(move: Weighed) -> tuple[float, int, Kinds]:
    return -move.log_odds, len(move.kinds), move.kinds


def alike(move: Weighed, best: Weighed) -> bool:
    """Whether `move` is no further behind `best` than the network's own wobble."""
    if move.log_odds >= best.log_odds:
        return True
    behind = _as_chance(best.log_odds) - _as_chance(move.log_odds)
    return behind < _SAME_CHANCE and best.log_odds - move.log_odds < _SAME_LOG_ODDS


def _as_chance(log_odds: float) -> float:
    return 1 / (1 + exp(-log_odds))


@lru_cache(maxsize=2**12)
def _figures(kinds: Kinds, number: Number | str) -> Figures:
    return figures((_OF_KIND[kind][0] for kind in kinds), number)


@cache
def _race(mine: int, theirs: int) -> float:
    """The log odds of getting `mine` points before they get `theirs`, if each is a coin flip."""
    flips = mine + theirs - 1
    wins = sum(comb(flips, heads) for heads in range(mine, flips + 1))
    return log(wins) - log(2**flips - wins)


_OF_KIND = by_kind(DECK)
