"""What one player may know."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING

from cardwidgets.core.errors import CardError
from cardwidgets.core.players import Players
from cardwidgets.core.seeds import Seed, derived_seed, generator
from cardwidgets.core.words import say
from cardwidgets.fourcard.play.positions import Phase, Position
from cardwidgets.fourcard.rules.cards import Card, Cards, card_of
from cardwidgets.fourcard.rules.chances import Odds, count_round
from cardwidgets.fourcard.rules.house_rules import Rules
from cardwidgets.fourcard.rules.scoring import Points, ScoredRound

if TYPE_CHECKING:
    from cardwidgets.fourcard.coach import Choice


@dataclass(frozen=True)
class View:
    """A game as one seat sees it. Face-down cards and the other's secret choice are not in it.

    Attributes:
        waiting: The seats that have still to choose.
        rounds: Every finished round.
        deck_size: How many cards have not been dealt yet.
        places: Where each seat picked from, once both have picked.
        firsts: Both first cards, once both have picked.
        hand: This seat's other three cards, in phase `"order"` only.
        secret: What this seat has chosen while it waits for the other, or `None`.
    """

    seat: int
    players: Players
    rules: Rules
    phase: Phase
    waiting: tuple[int, ...]
    score: Points
    rounds: tuple[ScoredRound, ...]
    deck_size: int
    places: tuple[int, ...]
    firsts: Cards
    hand: Cards
    secret: int | Card | None
    _seed: Seed = field(repr=False, compare=False)

    @cached_property
    def random(self) -> Random:
        """A generator for this decision, for bots that gamble. It is made on first use."""
        return generator(self._seed, self.seat, len(self.rounds), self.phase)

    @property
    def lead(self) -> int:
        """How many points this seat is ahead: negative when it is behind."""
        return self.score[self.seat] - self.score[1 - self.seat]

    @property
    def unseen(self) -> Counter[Card]:
        """How many of each card have never been turned up, face-down discards included."""
        turned = [card for scored in self.rounds for side in scored.sides for card in side]
        seen = (card_of("", 0, c.kind) if c.is_wild else c for c in (*turned, *self.firsts))
        return Counter(self.rules.deck.cards) - Counter(seen)

    def odds(self) -> Odds:
        """The exact odds of the round in play, from the cards that nobody has turned up."""
        if self.phase is Phase.OVER:
            raise CardError("The game is over, so there is no round left to give the odds of.")
        return count_round(self.unseen, self.rules, self.firsts)

    def choices(self) -> "tuple[Choice, ...]":
        """What each declaration of this seat's wild is worth."""
        from cardwidgets.fourcard.coach import weigh_choices

        if self.phase is not Phase.DECLARE or self.seat not in self.waiting:
            name = self.players[self.seat]
            raise CardError(say("{who} {who:has|have} no wild to declare now.", who=name))
        return weigh_choices(self)


def view_of(position: Position, seat: int, rules: Rules, players: Players, seed: Seed) -> View:
    """`seat`'s view. It gets a seed of its own, because the game's gives the deck away."""
    return View(
        seat=seat,
        players=players,
        rules=rules,
        phase=position.phase,
        waiting=position.waiting,
        score=position.score,
        rounds=position.rounds,
        deck_size=len(position.deck),
        places=position.places,
        firsts=position.firsts,
        hand=position.rests[seat] if position.phase is Phase.ORDER else (),
        secret=position.secrets[seat],
        _seed=derived_seed(seed, "view"),
    )
