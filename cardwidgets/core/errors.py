"""Every way in which cardwidgets refuses something."""


class CardError(ValueError):
    """The base of every refusal. Its message names the cause, in one line."""

    def _render_traceback_(self) -> list[str]:
        """In a notebook: the learner's own lines and the message, with no library code between."""
        import traceback
        from pathlib import Path

        ours = str(Path(__file__).parents[1])
        lines = [
            f"At line {frame.lineno}: {frame.line}"
            for frame in traceback.extract_tb(self.__traceback__)
            if frame.line
            and not frame.filename.startswith(ours)
            and "-packages" not in frame.filename
        ]
        return [*lines, f"{type(self).__name__}: {self}"]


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
