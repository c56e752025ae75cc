"""What one player may know. Bots and the coach get nothing else."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random

from cardwidgets.core import seeds
from cardwidgets.core.drawing import drawn_by
from cardwidgets.tennis.play.positions import OPENING, OVER, RETURN, SERVE, Phase, Position
from cardwidgets.tennis.rules import returns, trying
from cardwidgets.tennis.rules.cards import DECK, Cards
from cardwidgets.tennis.rules.house_rules import Rules
from cardwidgets.tennis.rules.shots import Shot


@dataclass(slots=True)
class View:
    """One player's view of a game, built only from what that player may see.

    Attributes:
        seat: Whose view it is.
        hand: That player's cards.
        table: The shot on the table, or `None`.
        phase: As `Game.phase`.
        turn: The seat to move, or `None` once the game is over.
        server: The seat that serves this round, or `None` in the opening.
        score: The points, by seat.
        opponent_cards: How many cards the other player holds.
        deck_cards: How many cards the deck holds.
        seen: The discards that this player knows: every old shot, and their own discards.
        drawn: In phase `"discard"`, the cards that this player chooses from.
        may_let: Whether this player may call a let now.
        rules: The house rules.
        step: How many moves have been made.
    """

    seat: int
    hand: Cards
    table: Shot | None
    phase: Phase
    turn: int | None
    server: int | None
    score: tuple[int, int]
    opponent_cards: int
    deck_cards: int
    seen: Cards
    drawn: Cards
    may_let: bool
    rules: Rules
    step: int
    _random: int | Random = field(default=0, compare=False, repr=False)

    @property
    def unseen(self) -> Cards:
        """The cards that may be in the deck, in the other hand or face down in the discards."""
        known = {*self.hand, *self.seen, *(self.table or ())}
        return tuple(card for card in DECK if card not in known)

    @property
    def random(self) -> Random:
        """A seeded generator, for bots that gamble. The same moment gives the same luck."""
        if not isinstance(self._random, Random):
            self._random = seeds.generator(self._random, self.seat, self.step)
        return self._random

    @property
    def lists_every_shot(self) -> bool:
        """Whether `legal_shots` and `minimal_shots` are exact.

        Only under a house question, with over 12 cards in hand, can they miss one. They then try
        every shot of one or two cards, and at least 100 of each larger size.
        """
        return trying.is_exact(self.hand, self.rules)

    def legal_shots(self) -> Iterator[Shot]:
        """The shots that this player may play now: lazily, fewest cards first, one of each kind.

        Suits are alike, and so are J, Q and K. A large hand holds very many, so take what you need.
        Under a house question no two cards are alike: see `lists_every_shot`.
        """
        return returns.legal_shots(self._playable(), self.table, self.rules)

    def minimal_shots(self) -> list[Shot]:
        """The legal shots of which no smaller part is legal."""
        return returns.minimal_shots(self._playable(), self.table, self.rules)

    _repr_html_ = drawn_by("tennis.view_picture")

    def _playable(self) -> Cards:
        on_shot = self.turn == self.seat and self.phase in (SERVE, RETURN)
        return self.hand if on_shot else ()


def view_of(position: Position, seat: int, rules: Rules, step: int = 0, bots_seed: int = 0) -> View:
    """`seat`'s view. `bots_seed` must not be the game's own seed, which gives the deck away."""
    phase, turn, hands, deck, table, face_up, server, score, face_down, _, drawn, let = position
    to_move = turn == seat
    return View(
        seat,
        hands[seat],
        table,
        phase,
        None if phase is OVER else turn,
        None if phase is OPENING else server,
        score,
        len(hands[1 - seat]),
        len(deck),
        face_up + face_down[seat],
        drawn if to_move else (),
        to_move and phase is SERVE and not let,
        rules,
        step,
        bots_seed,
    )
