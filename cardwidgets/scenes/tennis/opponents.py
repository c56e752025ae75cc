"""Whom a person can choose to play against."""

from cardwidgets.core.checks import one_of
from cardwidgets.core.players import CAT_NAMES
from cardwidgets.scenes.shared.words import Option
from cardwidgets.tennis.bots.bot import BOT_NAMES, Bot, check_bot

_OWN_BOT, _FRIEND = "own", "friend"


def opponent_choices(own: Bot | None) -> list[Option]:
    """The built-in bots, a learner's `own` if there is one, and a second person."""
    labels = {name: f"{CAT_NAMES[name]}, the {name} bot" for name in BOT_NAMES}
    labels |= {_OWN_BOT: f"Your bot, {own.name}"} if own else {}
    labels |= {_FRIEND: "A friend at this screen"}
    return [{"value": key, "label": label} for key, label in labels.items()]


def opponent_key(bot: Bot | None) -> str:
    """Which of the choices `bot` is."""
    return _FRIEND if bot is None else bot.name if bot.built_in else _OWN_BOT


def chosen_opponent(key: object, own: Bot | None) -> Bot | None:
    """The reverse of `opponent_key`."""
    name = one_of("The opponent", key, [choice["value"] for choice in opponent_choices(own)])
    return None if name == _FRIEND else own if name == _OWN_BOT else check_bot(name)
