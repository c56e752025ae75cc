"""A game's past: its start, its moves and its shuffles. All else follows from these."""

from typing import NamedTuple, Self

from cardwidgets.core import history, seeds
from cardwidgets.core.enums import Word
from cardwidgets.tennis.play.positions import Position
from cardwidgets.tennis.rules.cards import DECK, Cards, spell


class Action(Word):
    """What a player can do."""

    DISCARD = "discard"
    LET = "let"
    PLAY = "play"
    CONCEDE = "concede"


class Move(NamedTuple):
    """One move: who made it, what they did, with which cards, and a teacher's caption."""

    seat: int
    action: Action
    cards: Cards = ()
    caption: str = ""

    def __str__(self) -> str:
        return f"{self.action} {spell(self.cards)}".rstrip()


class History(history.History[Position, Move]):
    """The moves and positions, and the shuffles that they needed."""

    def __init__(self, start: Position, seed: int | str) -> None:
        super().__init__(start, seed)
        # New decks by their number. They outlive an undo, so a reopened game replays as recorded.
        self.shuffles: dict[int, Cards] = {}

    def shuffle(self, discards: Cards, number: int) -> Cards:
        """The new deck. It depends only on the seed, the number and which cards are in it."""
        cards = set(discards)
        if cards != set(self.shuffles.get(number, ())):
            in_order = [card for card in DECK if card in cards]
            random = seeds.generator(self.seed, "shuffle", number)
            self.shuffles[number] = tuple(seeds.shuffled(in_order, random))
        return self.shuffles[number]

    def up_to(self, step: int) -> Self:
        cut = super().up_to(step)
        cut.shuffles = dict(self.shuffles)
        return cut

    def shuffled_at(self, step: int) -> Cards:
        """The new deck that move number `step` needed, if any. No move needs two."""
        before, after = self.positions[step - 1].shuffles, self.positions[step].shuffles
        return self.shuffles[before] if after > before else ()

    def drawn_at(self, step: int, seat: int) -> Cards:
        """The cards that `seat` drew with move number `step`."""
        move = self.moves[step - 1]
        kept = len(self.positions[step - 1].hands[seat]) - len(move.cards) * (move.seat == seat)
        return self.positions[step].hands[seat][kept:]
