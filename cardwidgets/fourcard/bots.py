"""Computer players. Picks are blind, so a bot is just a way to declare a wild."""

from collections.abc import Callable, Sequence
from random import Random

from cardwidgets.core.checks import one_of, pair
from cardwidgets.core.errors import BotError, CardError
from cardwidgets.core.games import bots_seat
from cardwidgets.core.own_code import described
from cardwidgets.core.seeds import below, generator
from cardwidgets.core.words import quoted
from cardwidgets.fourcard.play.game import Game
from cardwidgets.fourcard.play.positions import Phase
from cardwidgets.fourcard.play.views import View
from cardwidgets.fourcard.rules.cards import HAND_SIZE, Card, CardsLike, card_of, parse_card
from cardwidgets.fourcard.rules.chances import standard_declarations
from cardwidgets.fourcard.rules.scoring import worth

Bot = Callable[[View], CardsLike]
BotLike = Bot | str


def standard(view: View) -> Card:
    """The other card's shape and the highest number; against a wild, a shape at random."""
    options = standard_declarations(
        view.firsts[view.seat], view.firsts[1 - view.seat], view.rules.deck
    )
    return options[below(len(options), view.random) if len(options) > 1 else 0]


def strong(view: View) -> Card:
    """The declaration most likely to win the game: it plays safe ahead, and gambles behind."""
    usual, other = standard(view), view.firsts[1 - view.seat]
    if not other.is_wild and other.number < view.rules.deck.highest:
        return usual  # The most points there are, and none for the other: nothing to weigh.
    choices = view.choices()
    # Rounding keeps floating-point dust from deciding between equal chances.
    best = max(
        choices, key=lambda c: (round(c.win_chance, 9), c.ours - c.theirs, c.card == usual)
    ).card
    # Against another wild every shape is as good, and a habit could be exploited.
    return card_of(usual.shape, best.number) if other.is_wild else best


BOTS: dict[str, Bot] = {"standard": standard, "strong": strong}


def check_bot(bot: object) -> Bot:
    """A built-in bot by name, or a function from a view to a declaration."""
    return bot if callable(bot) else BOTS[one_of("A bot", bot, BOTS)]


def check_bots(bots: object) -> tuple[Bot, Bot]:
    """A bot for each seat."""
    first, second = pair('bots takes two, as in ("strong", "standard")', bots)
    return check_bot(first), check_bot(second)


def bot_name(bot: Bot) -> str:
    """What to call a bot in results and messages."""
    return str(getattr(bot, "__name__", type(bot).__name__))


def take_turn(game: Game, bot: Bot, seat: int | None = None, random: Random | None = None) -> None:
    """Let `bot` make one move for a seat that must move. A `BotError` changes nothing.

    It picks at random, and keeps its best card for last: only a declaration is its own.
    """
    seat = bots_seat(game, seat)
    if game.phase is Phase.PICK:
        random = random or generator(game.seed, "table", len(game.moves))
        game.pick(seat, below(HAND_SIZE, random))
    elif game.phase is Phase.DECLARE:
        game.declare(seat, _declaration(bot, game.view(seat)))
    else:
        deck = game.rules.deck
        game.choose_last(seat, max(game.view(seat).hand, key=lambda card: worth(card, deck)))


def _declaration(bot: Bot, view: View) -> Card:
    try:
        answer = bot(view)
        card = parse_card(answer, view.rules.deck)
        if card.is_undeclared:
            raise CardError(f'it must return a shape and a number, not "{card}".')
    except Exception as error:
        cause = error if isinstance(error, CardError) else described(error)
        line = " ".join(str(cause).split())
        raise BotError(
            f"The bot {quoted(bot_name(bot))} failed in round {len(view.rounds) + 1}: {line}"
        ) from error
    return card


def play_on(game: Game, bots: tuple[Bot, Bot], random: Random) -> Game:
    """Let the bots make every move that is left."""
    while waiting := game.waiting:
        take_turn(game, bots[waiting[0]], waiting[0], random)
    return game


def play_out(game: Game, bots: Sequence[BotLike] = ("standard", "standard")) -> Game:
    """Let two bots play the game to its end, and give the same game back."""
    if not isinstance(game, Game):
        raise CardError(f"play_out takes a fourcard.Game(…), not {quoted(game)}.")
    return play_on(game, check_bots(bots), generator(game.seed, "picks"))
