"""An experiment that grows: single rounds, each from a full and freshly shuffled deck."""

from collections import Counter

from cardwidgets.core.seeds import Seed, below, generator
from cardwidgets.fourcard.bots import play_on, standard
from cardwidgets.fourcard.experiments.simulations import Tally
from cardwidgets.fourcard.play.game import short_game
from cardwidgets.fourcard.rules.cards import HAND_SIZE
from cardwidgets.fourcard.rules.chances import Result
from cardwidgets.fourcard.rules.house_rules import Rules
from cardwidgets.fourcard.rules.scoring import Outcome, ScoredRound

# Each kept count is this much larger than the last: evenly spaced on a logarithmic axis.
_GROWTH = 1.12


class Experiment:
    """Independent rounds, played through the engine by two `standard` bots.

    Attributes:
        tally: Everything counted so far.
        latest: The last round played, or `None`.
    """

    def __init__(self, rules: Rules, seed: Seed) -> None:
        self.rules, self.tally = rules, Tally()
        self.latest: ScoredRound | None = None
        self._seed, self._random = seed, generator(seed, "rounds")
        self._cards = list(rules.deck.cards)
        self._kept: list[Counter[Outcome]] = []
        self._played, self._next_kept = 0, 1.0

    @property
    def history(self) -> list[Counter[Outcome]]:
        """The counts of outcomes at moments along the way, ending with the present."""
        now = self.tally.outcomes
        return self._kept if not now or self._kept[-1:] == [now] else [*self._kept, now]

    def go_on_from(self, results: Counter[Result], history: list[Counter[Outcome]]) -> None:
        """Start from the counts of an earlier experiment."""
        self.tally = Tally(results=results)
        self._kept, self._played = history, results.total()
        self._next_kept = self._played * _GROWTH

    def play(self, rounds: int) -> None:
        """Play this many more."""
        for _ in range(rounds):
            self.latest = self._play_one()
            self.tally.results[self.latest.outcome, self.latest.points] += 1
            self._played += 1
            if self._played >= self._next_kept:
                self._kept.append(self.tally.outcomes)
                self._next_kept = self._played * _GROWTH

    def _play_one(self) -> ScoredRound:
        cards = self._cards
        for place in range(2 * HAND_SIZE):  # Only the cards that will be dealt need shuffling.
            other = place + below(len(cards) - place, self._random)
            cards[place], cards[other] = cards[other], cards[place]
        deal, seed = tuple(cards[: 2 * HAND_SIZE]), f"{self._seed}/{self._played}"
        game = short_game(deal, seed, self.rules)
        return play_on(game, (standard, standard), self._random).rounds[0]
