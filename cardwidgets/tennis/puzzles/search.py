"""The full search of a round whose cards are all face up. Seat 0 is trying to win it."""

from collections.abc import Iterator
from math import inf
from typing import NoReturn

from cardwidgets.tennis.play.positions import Position, after_shot
from cardwidgets.tennis.rules import trying
from cardwidgets.tennis.rules.cards import Cards, in_deck_order
from cardwidgets.tennis.rules.hierarchy import Figures, figures, returns
from cardwidgets.tennis.rules.house_rules import Rules, own_questions
from cardwidgets.tennis.rules.returns import legal_shots, playable_together
from cardwidgets.tennis.rules.shots import Shot

# A hand this small comes up again and again, so its shots are listed once.
_MOST_LISTED = 6
# Work is counted in comparisons of two shots. These are what other jobs cost beside one.
_LISTING, _MEASURING, _SHAPING, _MOVING = 6, 12, 12, 6


class OutOfWork(Exception):
    """A search has done all the work that it was allowed."""


class Search:
    """Who wins from a position. Each count of `shots` is of those that seat 0 may still play.

    Attributes:
        work: What it may still do. A clock would give other puzzles on other machines.
    """

    def __init__(self, rules: Rules, work: float = inf) -> None:
        self.rules, self.work = rules, work
        self._questions = len(own_questions(rules))
        self._hands: dict[Cards, list[Shot]] = {}
        self._figures: dict[Cards, Figures] = {}

    def spend(self, work: int) -> None:
        """Count some work, and raise `OutOfWork` if it is too much."""
        self.work -= work
        if self.work < 0:
            raise OutOfWork

    def after(self, position: Position, shot: Shot) -> Position:
        """After a shot and its draw."""
        self.spend(_MOVING)
        return after_shot(position, shot, self.rules, _never_shuffle)

    def every_shot(self, hand: Cards) -> list[Shot]:
        """Each set of these cards that is a shot, fewest cards first."""
        if hand not in self._hands:
            self.spend(_LISTING << len(hand))
            self._hands[hand] = [*trying.legal_shots(in_deck_order(hand), None, self.rules)]
        return self._hands[hand]

    def every_return(self, position: Position) -> list[Shot]:
        """Those with which the player to move could return the shot on the table."""
        assert position.table is not None
        return [*self.returning(self.every_shot(position.hands[position.turn]), position.table)]

    def returning(self, shots: list[Shot], table: Shot) -> Iterator[Shot]:
        """Those of `shots` that return `table`."""
        self.spend(len(shots))
        known, rules, against = self._figures, self.rules, self._measured(table)
        for shot in shots:
            if returns(known.get(shot.cards) or self._measured(shot), against, rules):
                yield shot

    def can_win(self, position: Position, shots: int) -> bool:
        """Whether seat 0, who is to move, wins in time whatever the other does."""
        return shots > 0 and any(self.wins(position, s, shots) for s in self._returns(position))

    def wins(self, position: Position, shot: Shot, shots: int) -> bool:
        """Whether seat 0 wins in time by starting with this shot."""
        replies = self._returns_of(shot, position.hands[1])
        if shots == 1:
            return next(replies, None) is None
        played = self.after(position, shot)
        return all(self.can_win(self.after(played, reply), shots - 1) for reply in replies)

    def winning_shots(self, position: Position, shots: int) -> list[Shot]:
        """Every return with which seat 0 wins in time."""
        return [shot for shot in self.every_return(position) if self.wins(position, shot, shots)]

    def quickest_win(self, position: Position, shots: int) -> Shot | None:
        """A return that wins in as few shots as can be, if any wins in time."""
        for count in range(1, shots + 1):
            for shot in self._returns(position):
                if self.wins(position, shot, count):
                    return shot
        return None

    def any_return(self, position: Position) -> Shot | None:
        """One of the shortest returns of the player to move, if there is one."""
        return next(self._returns(position), None)

    def best_defence(self, position: Position, shots: int) -> Shot | None:
        """Seat 1's return: one that stops the win if any does, or else one that delays it most."""

        def strength(reply: Shot) -> tuple[int, bool]:
            answered = self.after(position, reply)
            needed = next((n for n in range(1, shots + 1) if self.can_win(answered, n)), shots + 1)
            # The plainest way to stop a win is to leave no return at all.
            return needed, self.any_return(answered) is None

        if shots == 0:
            return self.any_return(position)
        return max(self._returns(position), key=strength, default=None)

    def _returns(self, position: Position) -> Iterator[Shot]:
        assert position.table is not None
        return self._returns_of(position.table, position.hands[position.turn])

    def _returns_of(self, table: Shot, hand: Cards) -> Iterator[Shot]:
        if len(hand) <= _MOST_LISTED or self._questions:
            return self.returning(self.every_shot(hand), table)
        return self._returns_by_kind(table, hand)

    def _returns_by_kind(self, table: Shot, hand: Cards) -> Iterator[Shot]:
        """Under `one_suit` it matters which suit is left in the hand, so each is asked apart."""
        for cards in playable_together(hand, self.rules):
            self.spend(_SHAPING * len(cards))
            for shot in legal_shots(cards, table, self.rules):
                self.spend(_SHAPING)
                yield shot

    def _measured(self, shot: Shot) -> Figures:
        if shot.cards not in self._figures:
            self.spend(_LISTING + _MEASURING * self._questions)
            self._figures[shot.cards] = figures(shot.cards, self.rules)
        return self._figures[shot.cards]


def _never_shuffle(_discards: Cards, _number: int) -> NoReturn:
    raise AssertionError("A puzzle's hands are too small to use up the deck.")
