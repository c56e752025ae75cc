"""Opening what was saved: a record of either game, or a typed rally."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from cardwidgets import fourcard, tennis
from cardwidgets.core import records, storage
from cardwidgets.core.errors import CardError, RecordError
from cardwidgets.core.file_kinds import FileKind, kind_of, mixed_up
from cardwidgets.core.words import listed, quoted
from cardwidgets.fourcard.text import records as fourcard_records
from cardwidgets.tennis.rules.house_rules import check_rules
from cardwidgets.tennis.text import rally_records
from cardwidgets.tennis.text import records as tennis_records

Saved: TypeAlias = tennis.Game | tennis.Rally | fourcard.Game


def load(path: storage.FilePath, rules: tennis.Rules | fourcard.Rules | None = None) -> Saved:
    """Open a file that holds a record of either game, or a typed rally. See `loads`."""
    return loads(storage.read_file(path), rules)


def loads(text: str | bytes, rules: tennis.Rules | fourcard.Rules | None = None) -> Saved:
    """Open the text of a record of either game, or a typed rally.

    A record holds its own house rules, but only the words of a `tennis.HouseQuestion`. The
    question itself is taken from `rules`. A typed rally is played under `rules`.

    Raises:
        RecordError: It is cut short, holds an impossible move, comes from a newer format or
            needs a house question that `rules` lack.
    """
    given = None if isinstance(rules, fourcard.Rules) else check_rules(rules)
    if isinstance(text, bytes):
        text = storage.decode(text)
    if not isinstance(text, str):
        raise RecordError(f"loads takes a record's text, not {quoted(text)}. For a file, use load.")
    storage.refuse_large(text)
    if (kind := kind_of(text)) is FileKind.RECORD:
        return _parse_record(records.parse_record(text), given)
    if not text.strip():
        raise RecordError("This is empty: it holds no record and no rally.")
    try:
        if kind is None:
            return tennis.rally(text, rules=given)
    except CardError as error:
        if (kind := kind_of(text, is_no_rally=True)) is None:
            cause = f"This is not a record, and cannot be read as a rally. {error}"
            raise RecordError(cause) from None
    raise RecordError(mixed_up(kind, "a game or a rally"))


def _parse_record(record: records.Record, given: tennis.Rules | None) -> Saved:
    readers: dict[str, Callable[[records.Record], Saved]] = {
        tennis_records.GAME_NAME: partial(tennis_records.parse_game, given=given),
        rally_records.RALLY_NAME: partial(rally_records.parse_rally, given=given),
        fourcard_records.GAME_NAME: fourcard_records.parse_game,
    }
    with record.header("Game") as game:
        named = " ".join(game.lower().split())
        read = next((r for name, r in readers.items() if name.lower() == named), None)
        if read is None:
            raise RecordError(f"{quoted(game)} is not {listed(map(quoted, readers), 'or')}.")
    return read(record)
