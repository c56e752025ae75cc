"""A game of 4 Card!, as its players meet it."""

from collections.abc import Sequence
from typing import Self

from cardwidgets.core import games, tree
from cardwidgets.core.drawing import drawn_by
from cardwidgets.core.errors import CardError
from cardwidgets.core.players import DEFAULT_PLAYERS, check_players, check_seat
from cardwidgets.core.seeds import Seed, check_seed, generator, shuffled
from cardwidgets.core.words import say
from cardwidgets.fourcard.play.moves import Action, Move
from cardwidgets.fourcard.play.positions import Phase, Position, after_choice, new_round
from cardwidgets.fourcard.play.referee import awaited, check_move
from cardwidgets.fourcard.play.views import View, view_of
from cardwidgets.fourcard.rules.cards import Cards, CardsLike, parse_pile, written
from cardwidgets.fourcard.rules.chances import Odds
from cardwidgets.fourcard.rules.house_rules import Rules, check_rules
from cardwidgets.fourcard.rules.scoring import ScoredRound


class Node(tree.Node[tree.Setup[Rules], Position, Move]):
    """A moment of a game. `then` is the one way to make a move."""

    __slots__ = ()

    def then(self, seat: object, action: Action, choice: object, caption: str = "") -> Self:
        """The node after a move, if the referee allows it."""
        now, rules, players = self.position, self.setup.rules, self.setup.players
        move = check_move(now, seat, action, choice, rules, players)
        after = after_choice(now, move.seat, move.choice, rules, players)
        return self.child(move._replace(caption=caption) if caption else move, after)

    def repeat(self, move: Move) -> Self:
        return self.then(*move)


class Game(games.Game[Node, Move, Rules]):
    """A game between seats 0 and 1. Either may act first, so every move names its seat.

    Args:
        seed: A number or text. The same seed gives the same deal everywhere.
        players: Two names.
        rules: The deck and any house rules.
        stack: Cards to put on top of the shuffled rest. Seat 0 gets the first four.
    """

    def __init__(
        self,
        seed: Seed | None = None,
        players: Sequence[str] | None = None,
        rules: Rules | None = None,
        *,
        stack: CardsLike | None = None,
    ) -> None:
        rules, seed = check_rules(rules), check_seed(seed)
        top = () if stack is None else parse_pile(stack, rules.deck)
        for card in top:
            if card.is_wild and not card.is_undeclared:
                raise CardError(f'A stack holds "{card.kind}", not "{card}": declare it in play.')
        rest = rules.deck.without(top) if top else rules.deck.cards
        deal = (*top, *shuffled(rest, generator(seed, "deal")))
        self._node = Node(tree.Setup(check_players(players), rules, seed), new_round(deal))

    @property
    def deal(self) -> Cards:
        """The whole deck as it was shuffled, top first."""
        start = self._node.at(0).position
        return start.hands[0] + start.hands[1] + start.deck

    @property
    def deck(self) -> Cards:
        """The cards not dealt yet, top first."""
        return self._node.position.deck

    @property
    def hands(self) -> tuple[Cards, Cards]:
        """This round's four cards for each seat, by place. The players may not see these."""
        return self._node.position.hands

    @property
    def rounds(self) -> tuple[ScoredRound, ...]:
        """What `score_round` gives, for each finished round."""
        return self._node.position.rounds

    @property
    def phase(self) -> Phase:
        """`"pick"`, `"declare"`, `"order"` or `"over"`."""
        return self._node.position.phase

    @property
    def waiting(self) -> tuple[int, ...]:
        """The seats that have still to act in this phase."""
        return self._node.position.waiting

    def pick(self, seat: int, place: int) -> None:
        """Pick the face-down card at `place`, from 0 to 3. It turns up once both have picked."""
        make_move(self, seat, Action.PICK, place)

    def declare(self, seat: int, card: CardsLike) -> None:
        """Say what a wild or blank first card is, as in `"circle 4"`."""
        make_move(self, seat, Action.DECLARE, card)

    def choose_last(self, seat: int, card: CardsLike) -> None:
        """With `look=True`, choose which of a follow-up's three cards to turn up last."""
        make_move(self, seat, Action.LAST, card)

    def view(self, seat: int) -> View:
        """What that seat may know. Bots get only this."""
        return view_of(self._node.position, check_seat(seat), self.rules, self.players, self.seed)

    def odds(self) -> Odds:
        """The exact odds of the round in play, from the cards that nobody has turned up."""
        return self.view(0).odds()

    def to_text(self) -> str:
        """The game as a record, which `cardwidgets.loads` opens again."""
        from cardwidgets.fourcard.text.records import write_game

        return write_game(self)

    @property
    def summary(self) -> str:
        """How the game stands, in a sentence that gives no secret away."""
        (first, second), (ours, theirs) = self.players, self.score
        if not self.is_over:
            score = f"{first} {ours}, {second} {theirs}"
            duty = awaited(self._node.position, self.players)
            return f"Round {len(self.rounds) + 1}, {score}: {duty}."
        if self.winner is None:
            return f"It is a draw, {ours}–{theirs}."
        score = f"{max(self.score)}–{min(self.score)}"
        return say("{who} {who:wins|win}, {score}.", who=self.players[self.winner], score=score)

    def __str__(self) -> str:
        lines = [f"4 Card!: {self.players[0]} against {self.players[1]}"]
        for number, scored in enumerate(self.rounds, start=1):
            lines.append(f"Round {number}: {' against '.join(map(written, scored.sides))}")
            lines.append(f"  {scored.explanation} ({scored.source})")
        return "\n".join([*lines, self.summary])

    def __repr__(self) -> str:
        return f"<4 Card! game. {self.summary}>"

    _repr_html_ = drawn_by("fourcard.game_picture")


def make_move(game: Game, seat: object, action: Action, choice: object, caption: str = "") -> None:
    """Make a move that is given as an action and its choice."""
    game._node = game._node.then(seat, action, choice, caption)


def short_game(cards: Cards, seed: str, rules: Rules) -> Game:
    """A game with only these cards of the deck, in this order."""
    return Game._from_node(Node(tree.Setup(DEFAULT_PLAYERS, rules, seed), new_round(cards)))
