"""A game of Catgirl Tennis, as its players meet it."""

from collections.abc import Sequence
from typing import Self

from cardwidgets.core import games, seeds
from cardwidgets.core.drawing import drawn_by
from cardwidgets.core.players import check_players, check_seat
from cardwidgets.core.text import check_caption
from cardwidgets.core.words import say
from cardwidgets.tennis.play import deals, positions, referee
from cardwidgets.tennis.play.history import Action, History, Move
from cardwidgets.tennis.play.positions import OPENING, OVER, Hands, Phase, Position
from cardwidgets.tennis.play.views import View, view_of
from cardwidgets.tennis.rules.cards import Cards, CardsLike, spell
from cardwidgets.tennis.rules.house_rules import Rules, check_rules
from cardwidgets.tennis.rules.shots import Shot

_PLAY = Action.PLAY  # Python 3.11 is slow to look an enum's member up.


class Game(games.Game[History, Move, Rules]):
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
        seed = seeds.check_seed(seed)
        self._players = check_players(players)
        self._rules = check_rules(rules)
        self._history = History(deals.deal(seed, stack, first_server, self._rules), seed)
        self._bots_seed = seeds.derived_seed(seed, "bots")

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
        game = cls(seed, players, rules)
        start = deals.set_up(
            hands, table, turn, score, discards, stack, first_server, game.seed, game.rules
        )
        game._history = History(start, game.seed)
        return game

    @property
    def phase(self) -> Phase:
        """`"opening"`, `"serve"`, `"return"`, `"discard"` or `"over"`."""
        return self._history.now.phase

    @property
    def turn(self) -> int | None:
        """The seat to move, or `None` once the game is over."""
        now = self._history.positions[-1]
        return None if now.phase is OVER else now.turn

    @property
    def server(self) -> int | None:
        """The seat that serves this round, or `None` during the opening."""
        return None if self.phase is OPENING else self._history.now.server

    @property
    def hands(self) -> Hands:
        """Both hands, by seat."""
        return self._history.now.hands

    @property
    def table(self) -> Shot | None:
        """The shot on the table, or `None`."""
        return self._history.now.table

    @property
    def deck(self) -> Cards:
        """The cards still to be drawn, top first."""
        return self._history.now.deck

    @property
    def discards(self) -> Cards:
        """The discards, face up and face down."""
        return self._history.now.discards

    @property
    def drawn(self) -> Cards:
        """In phase `"discard"`, the cards to choose from. They are already in the hand."""
        return self._history.now.drawn

    def view(self, seat: int) -> View:
        """What the player in `seat` may know."""
        return view_for(self, check_seat(seat))

    def discard(self, cards: CardsLike, *, caption: str = "") -> None:
        """Discard from the deal, or from the cards drawn after losing a round."""
        now = self._history.now
        real = referee.check_discard(now, cards, self._rules, self._players[now.turn])
        self._add(now.turn, Action.DISCARD, real, caption, positions.after_discard(now, real))

    def let(self, *, caption: str = "") -> None:
        """Call a let before serving: both players draw."""
        now = self._history.now
        referee.check_let(now, self._players[now.turn])
        after = positions.after_let(now, self._rules, self._history.shuffle)
        self._add(now.turn, Action.LET, (), caption, after)

    def play(self, shot: CardsLike, *, caption: str = "") -> None:
        """Serve or return. A card with no suit is the first in the hand that fits."""
        self._play(shot, caption)

    def _play(self, shot: CardsLike, caption: str) -> None:
        """Bots call this, which spares every move the check for a misspelt keyword."""
        now = self._history.positions[-1]
        seat, rules = now.turn, self._rules
        real = referee.check_shot(now, shot, rules, self._players[seat])
        after = positions.after_shot(now, real, rules, self._history.shuffle)
        self._add(seat, _PLAY, real.cards, caption, after)

    def concede(self, *, caption: str = "") -> None:
        """Give up the round, unable or unwilling to return."""
        now = self._history.now
        referee.check_concession(now, self._players[now.turn])
        after = positions.after_concession(now, self._rules, self._history.shuffle)
        self._add(now.turn, Action.CONCEDE, (), caption, after)

    def _add(self, seat: int, action: Action, cards: Cards, caption: str, after: Position) -> None:
        caption = caption if caption == "" else check_caption(caption)
        self._history.add(tuple.__new__(Move, (seat, action, cards, caption)), after)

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


def view_for(game: Game, seat: int) -> View:
    """`Game.view` for a seat that is known to be sound. Bots need one at every move."""
    past = game._history.positions
    return view_of(past[-1], seat, game._rules, len(past) - 1, game._bots_seed)


def make_move(game: Game, action: Action, cards: CardsLike = (), caption: str = "") -> None:
    """Make a move that is given as an action and its cards."""
    if action in (Action.PLAY, Action.DISCARD):
        (game.play if action is Action.PLAY else game.discard)(cards, caption=caption)
    else:
        (game.let if action is Action.LET else game.concede)(caption=caption)


def standing(game: Game) -> str:
    """The score, and who has to do what."""
    (first, second), points = game.players, game.score
    score = f"{first} {points[0]}, {second} {points[1]}."
    if game.winner is not None:
        return f"{score} " + say("{who} {who:has|have} won.", who=game.players[game.winner])
    duty = "discard" if game.phase is OPENING else game.phase
    return f"{score} {game.players[game._history.now.turn]} to {duty}."
