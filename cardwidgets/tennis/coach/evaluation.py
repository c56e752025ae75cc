"""What each move is worth to the player in a view."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import combinations, islice
from math import comb, inf
from operator import mul
from typing import NamedTuple

from cardwidgets.tennis.coach import factors, forecasts
from cardwidgets.tennis.coach.candidates import candidate_shots, strongest_shots
from cardwidgets.tennis.coach.factors import Factors, Unseen
from cardwidgets.tennis.coach.forecasts import Forecast, Setting
from cardwidgets.tennis.coach.replies import Replies
from cardwidgets.tennis.coach.weights import shipped_weights, situation_of
from cardwidgets.tennis.coach.worth import Worth, valuation_of
from cardwidgets.tennis.play import positions
from cardwidgets.tennis.play.moves import Action
from cardwidgets.tennis.play.positions import Phase
from cardwidgets.tennis.play.views import View
from cardwidgets.tennis.rules.cards import DECK, Cards
from cardwidgets.tennis.rules.chances import MOST_TRIED
from cardwidgets.tennis.rules.hierarchy import Figures, count_up, figures, winning_margin
from cardwidgets.tennis.rules.house_rules import Number, own_questions
from cardwidgets.tennis.rules.returns import Kinds, kinds_of, playable_together, real_shot
from cardwidgets.tennis.rules.trying import Search

SAME_MERIT = 0.08  # A point or two of chance in an even game. The weights are no finer than that.
_MOST_DISCARDS, _MOST_TRIED_SHOTS = 200, 60
_OF_KIND = {card.kind: card for card in DECK}


class RatedMove(NamedTuple):
    """A move, its `Factors` and their weighted sum. A certain win or loss has infinite merit.

    At the player's last point, a shot's merit also holds its chance of winning outright.
    """

    merit: float
    action: Action
    kinds: Kinds
    source: Cards  # The cards from which to take these kinds.
    factors: tuple[float, ...]
    shot: Figures | None = None
    spent: tuple[Worth, ...] = ()

    @property
    def cards(self) -> Cards:
        """The real cards."""
        return real_shot(self.kinds, self.source).cards

    @property
    def wins(self) -> bool:
        """Whether it wins the game for certain."""
        return self.merit == inf

    @property
    def loses(self) -> bool:
        """Whether it loses the game at once."""
        return self.merit == -inf

    def same_as(self, other: "RatedMove") -> bool:
        """Whether the rules cannot tell them apart."""
        return self.key == other.key

    @property
    def key(self) -> tuple[Action, Kinds, Figures | None, tuple[Worth, ...]]:
        """All of it that the rules can see."""
        return self.action, self.kinds, self.shot, self.spent


class Evaluator:
    """Rates moves in one view. It is given nothing else, so it cannot peek."""

    def __init__(self, view: View) -> None:
        self.view, self._fitted = view, shipped_weights()
        self.needs, self.valuation = forecasts.needs_of(view), valuation_of(view.rules)
        self._held = self.valuation.holding(view.hand)
        # All that can be drawn, once the shot on the table is discarded.
        self._supply = len(DECK) - len(view.hand) - view.opponent_cards
        self._table = figures(view.table.cards, view.rules) if view.table else None
        self._starts_with = view.rules.opening_cards - view.rules.opening_discards
        unseen, cards, held = view.unseen, len(view.hand), view.opponent_cards
        if view.phase is Phase.OPENING:
            cards, held = min(cards, self._starts_with), min(held, self._starts_with)
        self.unseen = Unseen(held, *self.valuation.holding(unseen))
        situation = situation_of(cards, self._held.guards, self.unseen, self.needs)
        cautious = self.valuation.faces_fall_cheaply
        self.weights = self._fitted.in_situation(situation, cautious=cautious)
        # Under a house question, three cards take a tenth of a second: too slow for every move.
        self.replies = Replies(unseen, held, view.rules, MOST_TRIED - (self.needs[0] > 1))

    @cached_property
    def _forecast(self) -> Forecast:
        return Forecast(self.view, self._setting, self._fitted.forecast)

    def _setting(self, merit: float) -> Setting:
        """What the forecast goes by, after a move of this merit."""
        hand = Factors(*self._kept((), 0, 0))
        gain = merit - sum(map(mul, hand, self.weights))
        return forecasts.setting_of(self.view, self.unseen, hand, gain)

    def sensible(self, *, hurried: bool = False) -> list[RatedMove]:
        """Each move worth a look. If `hurried`, shots that cannot be the best shot are left out."""
        view = self.view
        if view.phase in (Phase.OPENING, Phase.DISCARD):
            return self._discards()
        moves = self._tried_shots() if own_questions(view.rules) else self._shots(hurried)
        if view.may_let:
            moves.append(self.weigh(Action.LET))
        if view.table or not view.hand:
            moves.append(self.weigh(Action.CONCEDE))
        return moves

    def _shots(self, hurried: bool) -> list[RatedMove]:
        rules, theirs, shots = self.view.rules, self.unseen.held, {}
        for cards in playable_together(self.view.hand, rules):
            held = kinds_of(cards)
            found = list(candidate_shots(held, self._table, theirs, rules))
            if self.needs[0] == 1:
                # Past this size, a smaller shot is both legal and certain.
                most = max(theirs, len(self.view.table or ())) + (
                    winning_margin(rules) or len(held)
                )
                found += strongest_shots(held, self._table, most, rules)
            shots.update(dict.fromkeys(found, cards))
        moves, to_beat, hope = [], -inf, factors.most_gain(self.weights)
        for kinds, cards in shots.items():
            draws, shot = self.draws_after(len(kinds)), figures_of(kinds, rules.number)
            spent = tuple(sorted([self.valuation.of_kind[kind] for kind in kinds]))
            if hurried and self.needs[0] > 1 and len(kinds) > draws:
                known = self._kept(spent, draws, 0)
                known += factors.shape_factors(self.valuation.counted(shot), len(kinds) - draws)
                if sum(map(mul, known, self.weights)) + hope < to_beat:
                    continue
            moves.append(self._weigh_shot(kinds, cards, shot, spent))
            to_beat = max(to_beat, moves[-1].merit)
        return moves

    def _tried_shots(self) -> list[RatedMove]:
        """Under a house question, kinds of card say nothing of what is legal."""
        view, rules = self.view, self.view.rules
        shots = {
            (kinds_of(shot.cards), figures(shot, rules), self._spent(shot.cards)): shot.cards
            for shot in view.minimal_shots()
        }
        chosen = list(islice(shots.values(), _MOST_TRIED_SHOTS))
        # A shot of two cards may attack where one would only return.
        twos = Search(view.table, rules).legal(combinations(view.hand, 2))
        twos.sort(key=self._spent)
        attacks = {figures(cards, rules): cards for cards in reversed(twos)}
        chosen += islice(reversed(attacks.values()), _MOST_TRIED_SHOTS)
        if self.needs[0] == 1:
            legal: dict[Figures, Cards] = {}
            for shot in view.legal_shots():
                legal.setdefault(figures(shot, rules), shot.cards)
            sure = next(filter(self.replies.is_unreturnable, legal), None)
            # Without a sure one, the shortest and the longest are worth a look.
            ends = [*islice(legal, _MOST_TRIED_SHOTS), *islice(reversed(legal), _MOST_TRIED_SHOTS)]
            chosen += [legal[each] for each in ([sure] if sure else ends)]
        moves = (self.weigh(Action.PLAY, cards) for cards in chosen)
        return list({move.key: move for move in moves}.values())

    def _discards(self) -> list[RatedMove]:
        """Where there are very many ways to discard, only the cheapest cards are considered."""
        view = self.view
        count, sort_of = (
            positions.discards_due(view.phase, view.drawn, view.rules),
            self.valuation.sort_of,
        )
        pool = sorted(view.drawn or view.hand, key=self.valuation.worth.__getitem__)
        while comb(len(pool), count) > _MOST_DISCARDS:
            pool.pop()
        choices: dict[object, Cards] = {}
        for cards in combinations(sorted(pool, key=sort_of, reverse=True), count):
            choices.setdefault(tuple(map(sort_of, cards)), cards)
        return [self.weigh(Action.DISCARD, cards) for cards in choices.values()]

    def weigh(self, action: Action, cards: Cards = ()) -> RatedMove:
        """Any one move, which must be legal."""
        kinds, spent = kinds_of(cards), self._spent(cards)
        if action is Action.PLAY:
            return self._weigh_shot(kinds, cards, figures(cards, self.view.rules), spent)
        if action is Action.DISCARD:
            found = self._kept(spent, 0, 0)
        else:
            found = self._kept((), *self.draws_for(action))
            found += (action is Action.LET, action is Action.CONCEDE)
        loses = action is Action.CONCEDE and self.needs[1] == 1
        merit = -inf if loses else self._merit(found, None)
        return RatedMove(merit, action, kinds, cards, found, None, spent)

    def waiting(self) -> RatedMove:
        """The player's hand, and their shot, while it is the other's turn."""
        if self.view.phase is Phase.OPENING and len(self.view.hand) > self._starts_with:
            return best_of(self.sensible())  # Their discard does not change the choice.
        found = self._shot_factors(self._table, (), 0) if self._table else self._kept((), 0, 0)
        return RatedMove(self._merit(found, self._table), Action.PLAY, (), (), found, self._table)

    def chance(self, merit: float) -> float:
        """The chance of winning after a move of this merit, if both then play like `strong`."""
        return self._forecast.chance(merit)

    def draws_after(self, size: int) -> int:
        """How many cards the player draws after a shot of this size."""
        rules, held = self.view.rules, len(self.view.hand)
        earned = min(positions.earned_by(size, rules), self._supply)
        return positions.room_for(earned, held - size, rules)

    def left_after(self, size: int) -> int:
        """How many cards the player holds after a shot of this size, and its draw."""
        return len(self.view.hand) - size + self.draws_after(size)

    def draws_for(self, action: Action) -> tuple[int, int]:
        """How many cards each hand gains by a let or a concession, the player's first."""
        view, rules, room = self.view, self.view.rules, positions.room_for
        if action is Action.LET:  # The server draws first, as does the winner of a point.
            own = room(min(rules.let_draws, self._supply), len(view.hand), rules)
            return own, room(min(rules.let_draws, self._supply - own), view.opponent_cards, rules)
        theirs = room(min(rules.winner_draws, self._supply), view.opponent_cards, rules)
        own = room(min(rules.loser_draws, self._supply - theirs), len(view.hand), rules)
        return max(0, own - rules.loser_discards), theirs

    def _weigh_shot(
        self, kinds: Kinds, source: Cards, shot: Figures, spent: tuple[Worth, ...]
    ) -> RatedMove:
        found = self._shot_factors(shot, spent, self.draws_after(len(kinds)))
        return RatedMove(self._merit(found, shot), Action.PLAY, kinds, source, found, shot, spent)

    def _shot_factors(
        self, shot: Figures, spent: tuple[Worth, ...], draws: int
    ) -> tuple[float, ...]:
        kept, lost = self._held.without(spent), max(0, len(spent) - draws)
        cost, counted = self.replies.cost(shot), self.valuation.counted(shot)
        higher = self.replies.only_above(shot, max(kept.plain, default=0))
        return (
            *factors.kept_factors(kept, draws, self.unseen.held),
            *factors.shape_factors(counted, lost),
            *factors.reply_factors(
                counted, cost, higher, self.needs[0], free=not lost, unguarded=not kept.guards
            ),
        )

    def _merit(self, found: tuple[float, ...], shot: Figures | None) -> float:
        merit: float = sum(map(mul, found, self.weights))
        # At the last point, a shot that cannot be returned ends the game at once.
        outright = self.replies.cost(shot).stuck if shot and self.needs[0] == 1 else 0.0
        return self._forecast.with_outright_win(merit, outright) if outright else merit

    def _kept(self, spent: tuple[Worth, ...], draws: int, their_draws: int) -> tuple[float, ...]:
        return factors.kept_factors(
            self._held.without(spent), draws, self.unseen.held + their_draws
        )

    def _spent(self, cards: Cards) -> tuple[Worth, ...]:
        return tuple(sorted([self.valuation.worth[card] for card in cards]))


def ranked(moves: Sequence[RatedMove]) -> list[RatedMove]:
    """The best first. Between equals, the move that spends fewer cards."""
    return sorted(moves, key=_rank)


def best_of(moves: Sequence[RatedMove]) -> RatedMove:
    """The first of `ranked`."""
    return min(moves, key=_rank)


def _rank(move: RatedMove) -> tuple[float, int, Kinds]:
    # Rounding hides the last digits, in which platforms may differ.
    return -round(move.merit, 9), len(move.kinds), move.kinds


def leads(move: RatedMove, other: RatedMove) -> bool:
    """Whether `move` has more merit at all, as `ranked` sees it."""
    return _rank(move)[0] < _rank(other)[0]


def alike(move: RatedMove, best: RatedMove) -> bool:
    """Whether `move` is too little behind `best` to tell them apart."""
    return move.merit >= best.merit - SAME_MERIT


@lru_cache(maxsize=2**12)
def figures_of(kinds: Kinds, number: Number | str) -> Figures:
    """The figures of a shot of these kinds."""
    return count_up(tuple(_OF_KIND[kind] for kind in kinds), number)
