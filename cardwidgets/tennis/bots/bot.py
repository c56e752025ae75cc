"""Bots: the built-in ones, a learner's own, and letting them move."""

from collections.abc import Callable, Sequence
from inspect import iscoroutinefunction
from itertools import islice
from types import FunctionType
from typing import Any, Final, NamedTuple, TypeAlias

from cardwidgets.core import limits, seeds
from cardwidgets.core.errors import BotError, CardError
from cardwidgets.core.games import bots_seat, node_of
from cardwidgets.core.own_code import described
from cardwidgets.core.words import listed, quoted, suggestion
from cardwidgets.tennis.bots.gentle import gentle_shot
from cardwidgets.tennis.bots.steady import cheapest_discard, cheapest_shot
from cardwidgets.tennis.play.game import Game
from cardwidgets.tennis.play.moves import Action
from cardwidgets.tennis.play.positions import DISCARD, OPENING, OVER, discards_due
from cardwidgets.tennis.play.views import View
from cardwidgets.tennis.rules.cards import Cards
from cardwidgets.tennis.rules.house_questions import QuestionError
from cardwidgets.tennis.rules.house_rules import own_questions
from cardwidgets.tennis.rules.shots import Shot

CONCEDE: Final = Action.CONCEDE
"""What a bot returns to give up the round although it could play on."""

MOST_MOVES = 5_000
BOT_NAMES = ("random", "gentle", "steady", "strong")
_WAYS_TO_GIVE_UP = ("pass", "concede", "fold", "give up", "resign", "skip")
_RANDOM_CHOICES = 256  # Enough for every shot in a hand of eight.

Decision: TypeAlias = Callable[[View], Any]


class Bot(NamedTuple):
    """Any bot in one form. A built-in one's `shot` concedes by itself when it has to."""

    name: str
    shot: Decision
    discard: Decision = cheapest_discard
    wants_let: Decision | None = None
    built_in: bool = False


BotLike: TypeAlias = str | Decision | Bot


def check_bot(bot: object) -> Bot:
    """A bot from its name, a function of a view, or an object that can be called with one."""
    try:
        if isinstance(bot, Bot):
            return bot
        return _built_in(bot) if isinstance(bot, str) else _own(bot)
    except (BotError, KeyboardInterrupt):
        raise
    except BaseException as error:  # Even reading its name runs the learner's code.
        cause = " ".join(described(error).split())
        raise BotError(f'The bot "{plain_name(bot)}" raised {cause} before any game.') from error


def _own(bot: object) -> Bot:
    if isinstance(bot, type):
        raise BotError(f"{bot.__name__} is a class. Make a bot from it first: {bot.__name__}().")
    if not callable(bot):
        raise BotError(
            f"A bot is {listed(map(quoted, BOT_NAMES), 'or')}, a function of a view, or an object"
            f" with a __call__(self, view) method, not {quoted(bot)}."
        )
    if iscoroutinefunction(bot):
        raise BotError(f'The bot "{_name_of(bot)}" must be written with def, not async def.')
    _refuse_misspelt_methods(bot)
    discard = getattr(bot, "discard", cheapest_discard)
    return Bot(_name_of(bot), bot, discard, getattr(bot, "wants_let", None))


def check_bots(bots: Sequence[object]) -> list[Bot]:
    """Bots with names that differ: a second `steady` is `steady 2`."""
    named: dict[str, Bot] = {}
    for bot in map(check_bot, bots):
        name, number = bot.name, 1
        while name in named:
            number += 1
            name = f"{bot.name} {number}"
        named[name] = bot._replace(name=name)
    return list(named.values())


def play_out(game: Game, first: BotLike = "steady", second: BotLike = "steady") -> Game:
    """Let two bots play on, in seats 0 and 1, and give the same game back.

    They stop when the game is over, or after 5,000 moves.
    """
    if not isinstance(game, Game):
        raise CardError(f"play_out takes a tennis.Game, not {quoted(game)}.")
    play_on(game, (check_bot(first), check_bot(second)))
    return game


def play_on(game: Game, seated: Sequence[Bot], where: str = "") -> None:
    """`play_out` for bots that have been read."""
    for _ in range(MOST_MOVES):
        now = node_of(game).position
        if now.phase is OVER:
            return
        _ask(game, seated[now.turn], now.turn, where)


def take_turn(game: Game, bot: Bot, seat: int | None = None) -> None:
    """Let `bot` make one move for a seat that must move. A `BotError` changes nothing."""
    _ask(game, bot, bots_seat(game, seat), "")


def _ask(game: Game, bot: Bot, seat: int, where: str) -> None:
    try:
        _move(game, bot, node_of(game).view(seat))
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        if isinstance(error, QuestionError) and own_questions(game.rules):
            raise
        from cardwidgets.tennis.bots.faults import fault  # Only a fault pays for `traceback`.

        raised = None if isinstance(error, _WrongAnswer) else error
        cause = str(error) if raised is None else f"raised {described(error)}"
        where = where or f"the game with seed {quoted(game.seed)}"
        raise fault(bot.name, cause, game, where, raised) from raised


class _WrongAnswer(Exception):
    """A bot's wrong answer, as opposed to an error that its own code raised."""


def _move(game: Game, bot: Bot, view: View) -> None:
    discarding = view.phase is OPENING or view.phase is DISCARD
    if discarding:
        choice = bot.discard(view)
    elif view.may_let and bot.wants_let and _says_yes(bot.wants_let(view)):
        return game.let()
    elif bot.built_in or next(view.legal_shots(), None):
        choice = bot.shot(view)
    else:
        choice = CONCEDE
    if choice is None:
        wanted = "the cards to discard" if discarding else "a shot, or tennis.CONCEDE"
        raise _WrongAnswer(f"returned None. It must return {wanted}.")
    try:
        if isinstance(choice, str) and choice == CONCEDE:
            return game.concede()
        return game.discard(choice) if discarding else game.play(choice)
    except QuestionError:
        raise
    except CardError as error:
        raise _WrongAnswer(
            _misunderstanding(choice, discarding) or f"made an illegal move. {error}"
        ) from None


def _refuse_misspelt_methods(bot: object) -> None:
    """The bot would play without such a method, and its writer would never know."""
    missing = [name for name in ("discard", "wants_let") if not hasattr(bot, name)]
    for name in dir(bot):
        hint = "" if name.startswith("_") else suggestion(name, missing, closeness=0.8)
        if hint and callable(getattr(bot, name, None)):
            cause = f"has a method {quoted(name)}, which the game would never call."
            raise BotError(f'The bot "{_name_of(bot)}" {cause}{hint}')


def _misunderstanding(choice: object, discarding: bool) -> str:
    """What a bot probably meant by a shot that was refused."""
    if discarding or (isinstance(choice, str) and choice == CONCEDE):
        return ""
    if isinstance(choice, str) and choice.strip().lower() in _WAYS_TO_GIVE_UP:
        return f"returned {quoted(choice)}. To give up the round, return tennis.CONCEDE."
    if isinstance(choice, list | tuple) and any(isinstance(each, Shot) for each in choice):
        return "returned a list of shots. It must pick one, as in view.minimal_shots()[0]."
    return ""


def _says_yes(answer: object) -> bool:
    if answer is None or isinstance(answer, str):
        # A forgotten `return` would otherwise read as no.
        raise _WrongAnswer(f"answered wants_let with {quoted(answer)}, not True or False.")
    return bool(answer)


def plain_name(bot: object) -> str:
    """The name of its function or class, which is found without running any of its code."""
    is_named = issubclass(type(bot), type | FunctionType)
    return _tidied((bot if is_named else type(bot)).__name__)  # type: ignore[attr-defined]


def _name_of(bot: object) -> str:
    inner = getattr(bot, "func", bot)  # As in `functools.partial`.
    names = (getattr(bot, "name", None), getattr(inner, "__name__", None), type(bot).__name__)
    return _tidied(next((name for name in names if isinstance(name, str) and name.strip()), ""))


def _tidied(name: str) -> str:
    printable = "".join(c if c.isprintable() else " " for c in name.replace("<lambda>", "lambda"))
    return printable.strip()[: limits.NAME_CHARACTERS - 10].strip() or "bot"


def _built_in(name: str) -> Bot:
    if name == "steady":
        return Bot(name, _steady_shot, built_in=True)
    if name == "random":
        return Bot(name, _random_shot, _random_discard, built_in=True)
    if name == "gentle":
        return Bot(name, _gentle_shot, built_in=True)
    if name == "strong":
        from cardwidgets.tennis.coach import strong

        return Bot(name, strong.shot, strong.discard, strong.wants_let, built_in=True)
    hint = suggestion(name, BOT_NAMES) or f" The built-in ones are {listed(BOT_NAMES)}."
    raise BotError(f"There is no bot called {quoted(name)}.{hint}")


def _steady_shot(view: View) -> Shot | Action:
    shot = cheapest_shot(view)
    return CONCEDE if shot is None else shot


def _gentle_shot(view: View) -> Shot | Action:
    return gentle_shot(view) or CONCEDE


def _random_shot(view: View) -> Shot | Action:
    shots = list(islice(view.legal_shots(), _RANDOM_CHOICES))
    return shots[seeds.below(len(shots), view.random)] if shots else CONCEDE


def _random_discard(view: View) -> Cards:
    cards = view.hand if view.phase is OPENING else view.drawn
    count = discards_due(view.phase, view.drawn, view.rules)
    return tuple(seeds.shuffled(cards, view.random)[:count])
