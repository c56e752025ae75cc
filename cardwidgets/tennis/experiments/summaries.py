"""One game of an experiment: playing it, and the little that is kept of it."""

from contextlib import nullcontext
from hashlib import blake2b
from typing import NamedTuple

from cardwidgets.core import seeds, workers
from cardwidgets.core.errors import BotError, CardError
from cardwidgets.core.games import node_of
from cardwidgets.core.own_code import seeded_global_random
from cardwidgets.core.words import quoted
from cardwidgets.tennis.bots.bot import Bot, play_on
from cardwidgets.tennis.play.game import Game
from cardwidgets.tennis.play.moves import Action
from cardwidgets.tennis.rules.cards import DECK
from cardwidgets.tennis.rules.house_rules import Rules, own_questions

_PLACES = {card: place for place, card in enumerate(DECK)}
_CODES = {action: len(DECK) + place for place, action in enumerate(Action)}


class Summary(NamedTuple):
    """What a simulation keeps of one game. Bots go by the order in which they were given.

    Attributes:
        number: The game's number, from 0, for `Simulation.game`.
        winner: 0 or 1, or `None` if the game was stopped at 5,000 moves.
        points: Each bot's points.
        first_server: The bot that served first.
        server_points: How many of all the points went to that round's server.
        moves: How many moves were made, discards included.
        shots: How many of them were shots.
        lets: How many of them were lets.
        fingerprint: A digest of the moves, which tells whether a replay is the same game.
        open_rally: In a game that did not end, the shots of the rally that was still going.
    """

    number: int
    winner: int | None
    points: tuple[int, int]
    first_server: int
    server_points: int
    moves: int
    shots: int
    lets: int
    fingerprint: int
    open_rally: int = 0


class Pairing(NamedTuple):
    """Two bots, and all else that decides their games."""

    bots: tuple[Bot, Bot]
    seed: int | str
    rules: Rules
    forfeit: bool = False  # A bot that goes wrong loses the game, where it would end the run.

    @property
    def own_bots(self) -> list[str]:
        """The names of those that are not built in."""
        return [bot.name for bot in self.bots if not bot.built_in]

    def seated(self, number: int) -> tuple[Bot, Bot]:
        """The bots by seat. They change seats each game."""
        return self.bots[number % 2], self.bots[1 - number % 2]

    def deal(self, number: int) -> Game:
        """Game `number`, before its first move."""
        names = [bot.name for bot in self.seated(number)]
        return Game(seeds.derived_seed(self.seed, "game", number), names, self.rules)

    def play(self, game: Game, number: int) -> tuple[Summary, BotError | None]:
        """Play the game that `deal` gave to its end, or to the fault that forfeits it."""
        try:
            with seeded_global_random(self.seed, number) if self.own_bots else nullcontext():
                play_on(game, self.seated(number), f"game {number} (seed {quoted(self.seed)})")
        except BotError as fault:
            if not self.forfeit or game.turn is None:
                raise
            return _summary(game, number)._replace(winner=(1 - game.turn) ^ number % 2), fault
        return _summary(game, number), None

    def packed(self) -> bytes:
        """The match, for a worker. A refusal names whatever cannot be sent."""
        for bot in self.bots:
            workers.packed(bot, f'The bot "{bot.name}"')
        for own in own_questions(self.rules):
            workers.packed(own, f"The question “{own.text}”", CardError)
        return workers.packed(self, "The match")


def _summary(game: Game, number: int) -> Summary:
    (start, *nodes), swap = node_of(game).line(), number % 2
    written = bytearray()
    server_points = 0
    for node in nodes:
        move = node.move
        written.append(_CODES[move.action])
        for card in move.cards:
            written.append(_PLACES[card])
        if not move.cards and move.action is Action.CONCEDE:
            server_points += move.seat != node.parent.position.server
    return Summary(
        number=number,
        winner=None if game.winner is None else game.winner ^ swap,
        points=(game.score[swap], game.score[1 - swap]),
        first_server=start.position.server ^ swap,
        server_points=server_points,
        moves=len(nodes),
        shots=written.count(_CODES[Action.PLAY]),
        lets=written.count(_CODES[Action.LET]),
        fingerprint=int.from_bytes(blake2b(written, digest_size=7).digest()),
        open_rally=written.rpartition(bytes([_CODES[Action.CONCEDE]]))[2].count(
            _CODES[Action.PLAY]
        ),
    )
