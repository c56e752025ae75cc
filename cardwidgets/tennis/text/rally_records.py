"""Catgirl Tennis rallies, to and from records."""

from cardwidgets.core import records
from cardwidgets.core.errors import CardError, RecordError
from cardwidgets.core.games import node_of
from cardwidgets.core.records import Entry, Record, at_line
from cardwidgets.core.words import say
from cardwidgets.tennis.play.moves import Action
from cardwidgets.tennis.play.rallies import Rally, rally_of
from cardwidgets.tennis.play.rally_notation import Turn
from cardwidgets.tennis.rules.cards import parse_cards, spell_plainly
from cardwidgets.tennis.rules.house_rules import Rules
from cardwidgets.tennis.text.records import parse_action, rules_header, rules_of

RALLY_NAME = "Catgirl Tennis rally"


def write_rally(rally: Rally) -> str:
    """A rally's record."""
    moves = (node.move for node in node_of(rally).line(1))
    entries = (
        Entry(seat, action, spell_plainly(cards), words) for seat, action, cards, words in moves
    )
    headers = {"Rules": rules_header(rally.rules)}
    return records.write_record(RALLY_NAME, rally.players, headers, entries)


def parse_rally(record: Record, given: Rules | None = None) -> Rally:
    """The rally in a record."""
    record.allow_headers(["Rules"])
    rules = rules_of(record, given)
    turns = []
    for index, entry in enumerate(record.entries):
        with at_line(entry.line):
            action = parse_action(entry, (Action.PLAY, Action.CONCEDE))
            if entry.seat != index % 2:
                due = record.players[index % 2]
                raise RecordError(say("It is {who's} turn: turns alternate.", who=due))
            cards = parse_cards(entry.details) if action is Action.PLAY else "pass"
        turns.append(Turn(f"Line {entry.line}", cards, caption=entry.caption))
    try:
        return rally_of(turns, record.players, rules)
    except CardError as error:
        raise RecordError(str(error)) from None
