"""A game of Catgirl Tennis, as its players meet it."""

from collections.abc import Sequence
from typing import Self

from cardwidgets.core import games, seeds
from cardwidgets.core.drawing import drawn_by
from cardwidgets.core.players import check_players, check_seat
from cardwidgets.core.words import say
from cardwidgets.tennis.play import deals
from cardwidgets.tennis.play.moves import Action, Move
from cardwidgets.tennis.play.positions import OPENING, Hands, Phase
from cardwidgets.tennis.play.tree import Node, Setup
from cardwidgets.tennis.play.views import View
from cardwidgets.tennis.rules.cards import Cards, CardsLike, spell
from cardwidgets.tennis.rules.house_rules import Rules, check_rules
from cardwidgets.tennis.rules.shots import Shot

_PLAY = Action.PLAY  # Python 3.11 is slow to look an enum's member up.


class Game(games.Game[Node, Move, Rules]):
    """A game of Catgirl Tennis. Each move is made for the player whose turn it is.

    A move that is refused raises a `CardError` that says why, and changes nothing.

    Args:
        seed: A number or text. The same seed gives the same game everywhere.
        players: Two names, by seat.
        rules: The house rules.
        stack: Cards to put on top of the shuffled deck.
        first_server: The seat that serves first, in place of the coin.
    """

    def __init__(
        self,
        seed: seeds.Seed | None = None,
        players: Sequence[str] | None = None,
        rules: Rules | None = None,
        *,
        stack: CardsLike | None = None,
        first_server: int | None = None,
    ) -> None:
        setup = Setup(check_players(players), check_rules(rules), seeds.check_seed(seed))
        self._node = Node(setup, deals.deal(setup.seed, stack, first_server, setup.rules))

    @classmethod
    def from_position(
        cls,
        hands: Sequence[CardsLike],
        table: CardsLike | None = None,
        turn: int | None = None,
        score: Sequence[int] = (0, 0),
        *,
        discards: CardsLike | None = None,
        seed: seeds.Seed | None = None,
        players: Sequence[str] | None = None,
        rules: Rules | None = None,
        stack: CardsLike | None = None,
        first_server: int | None = None,
    ) -> Self:
        """A game that starts in the middle. The cards that are not named form the deck.

        With no `table`, the seat in `turn` is to serve. `first_server` is this round's server.
        """
        setup = Setup(check_players(players), check_rules(rules), seeds.check_seed(seed))
        start = deals.set_up(
            hands, table, turn, score, discards, stack, first_server, setup.seed, setup.rules
        )
        return cls._from_node(Node(setup, start))

    @property
    def phase(self) -> Phase:
        """`"opening"`, `"serve"`, `"return"`, `"discard"` or `"over"`."""
        return self._node.position.phase

    @property
    def turn(self) -> int | None:
        """The seat to move, or `None` once the game is over."""
        return self._node.turn

    @property
    def server(self) -> int | None:
        """The seat that serves this round, or `None` during the opening."""
        return None if self.phase is OPENING else self._node.position.server

    @property
    def hands(self) -> Hands:
        """Both hands, by seat."""
        return self._node.position.hands

    @property
    def table(self) -> Shot | None:
        """The shot on the table, or `None`."""
        return self._node.position.table

    @property
    def deck(self) -> Cards:
        """The cards still to be drawn, top first."""
        return self._node.position.deck

    @property
    def discards(self) -> Cards:
        """The discards, face up and face down."""
        return self._node.position.discards

    @property
    def drawn(self) -> Cards:
        """In phase `"discard"`, the cards to choose from. They are already in the hand."""
        return self._node.position.drawn

    def view(self, seat: int) -> View:
        """What the player in `seat` may know."""
        return self._node.view(check_seat(seat))

    def discard(self, cards: CardsLike, *, caption: str = "") -> None:
        """Discard from the deal, or from the cards drawn after losing a round."""
        self._node = self._node.then(Action.DISCARD, cards, caption)

    def let(self, *, caption: str = "") -> None:
        """Call a let before serving: both players draw."""
        self._node = self._node.then(Action.LET, (), caption)

    def play(self, shot: CardsLike, *, caption: str = "") -> None:
        """Serve or return. A card with no suit is the first in the hand that fits."""
        self._node = self._node.then(_PLAY, shot, caption)

    def concede(self, *, caption: str = "") -> None:
        """Give up the round, unable or unwilling to return."""
        self._node = self._node.then(Action.CONCEDE, (), caption)

    def to_text(self) -> str:
        """The game's record, which `cardwidgets.loads` opens."""
        from cardwidgets.tennis.text.records import write_game

        return write_game(self)

    def __str__(self) -> str:
        hands = (
            f"{n}: {spell(h) or 'no cards'}" for n, h in zip(self.players, self.hands, strict=True)
        )
        piles = f"Deck {len(self.deck)}, discards {len(self.discards)}"
        return "\n".join([standing(self), *hands, f"Table: {self.table or 'empty'}", piles])

    def __repr__(self) -> str:
        return f"<Catgirl Tennis: {standing(self)}>"

    _repr_html_ = drawn_by("tennis.game_picture")


def make_move(game: Game, action: Action, cards: CardsLike = (), caption: str = "") -> None:
    """Make a move that is given as an action and its cards."""
    game._node = game._node.then(action, cards, caption)


def standing(game: Game) -> str:
    """The score, and who has to do what."""
    (first, second), points = game.players, game.score
    score = f"{first} {points[0]}, {second} {points[1]}."
    if game.winner is not None:
        return f"{score} " + say("{who} {who:has|have} won.", who=game.players[game.winner])
    duty = "discard" if game.phase is OPENING else game.phase
    return f"{score} {game._node.player} to {duty}."
