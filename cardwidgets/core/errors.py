"""Every way in which cardwidgets refuses something."""


class CardError(ValueError):
    """The base of every refusal. Its message names the cause, in one line."""


class NotationError(CardError):
    """Text that cannot be read as cards."""


class IllegalShotError(CardError):
    """Cards that can be read, but that do not make a shot."""


class IllegalMoveError(CardError):
    """A move that the rules do not allow now. The game is unchanged."""


class RecordError(CardError):
    """A file or a record that cannot be opened or saved."""


class BotError(CardError):
    """A bot that raised an error, returned nothing or broke the rules."""


class KeywordError(CardError, TypeError):
    """A misspelt keyword. It is a `TypeError` too, as Python's own refusal would be."""
