"""A game as readable text, and back. docs/notation.md describes the lines."""

import re
from collections.abc import Iterator
from typing import Any

from cardwidgets.core.checks import one_of, refuse_unknown
from cardwidgets.core.errors import RecordError
from cardwidgets.core.games import node_of
from cardwidgets.core.house_rules import parse_rules, parse_value, split_settings, write_rules
from cardwidgets.core.records import Entry, Record, at_line, write_record
from cardwidgets.core.seeds import check_seed
from cardwidgets.core.words import quoted
from cardwidgets.fourcard.play.game import Game, make_move
from cardwidgets.fourcard.play.moves import Action
from cardwidgets.fourcard.rules.cards import PLACES, parse_pile, written
from cardwidgets.fourcard.rules.deck import SETTINGS, Deck, write_list
from cardwidgets.fourcard.rules.house_rules import DEFAULT_RULES, Rules
from cardwidgets.fourcard.rules.notation import parse_numbers
from cardwidgets.fourcard.rules.scoring import ScoredRound

GAME_NAME = "4 Card!"
_HAS_SETTINGS = re.compile(r"=|^[\s,]*(?:$|(?:shapes|numbers|copies)\b)", re.IGNORECASE)


def write_game(game: Game) -> str:
    """A game's record. It holds the whole deal, so it reopens without the random generator."""
    headers = {
        "Deck": write_deck(game.rules.deck),
        "Rules": rules_header(game.rules),
        "Seed": game.seed,
        "Deal": written(game.deal),
    }
    return write_record(GAME_NAME, game.players, headers, _entries(game))


def rules_header(rules: Rules) -> str:
    """What a record says of the rules: the four main ones, and any other that is changed."""
    return write_rules(rules, also=("tie", "same_number", "look", "leftovers"))


def write_deck(deck: Deck) -> str:
    """The reverse of `parse_deck`."""
    if not deck.copies:
        return write_list(deck)
    shapes, numbers = " ".join(deck.shapes), " ".join(map(str, deck.numbers))
    counts = f"copies={deck.copies}, wilds={deck.wilds}, blanks={deck.blanks}"
    return f"shapes={shapes}, numbers={numbers}, {counts}"


def parse_deck(text: str) -> Deck:
    """A deck from `shapes=star moon, numbers=1 2 3, copies=2`, or from a list of its cards."""
    if not _HAS_SETTINGS.search(text):
        return Deck.from_cards(text)
    settings = split_settings(text)
    refuse_unknown("Deck", settings, SETTINGS)
    lists: dict[str, Any] = {"shapes": str.split, "numbers": parse_numbers}
    return Deck(**{name: lists.get(name, parse_value)(value) for name, value in settings.items()})


def parse_house_rules(text: str, deck: Deck) -> Rules:
    """House rules from `tie=both, look=true`."""
    return Rules(deck, **parse_rules(split_settings(text), DEFAULT_RULES))


def _entries(game: Game) -> Iterator[Entry]:
    for node in node_of(game).line(1):
        move, before, after = node.move, node.parent.position, node.position
        yield Entry(move.seat, move.action, move.details, move.caption)
        if len(after.rounds) > len(before.rounds):
            yield Entry(None, "round", _result(after.rounds))


def _result(rounds: tuple[ScoredRound, ...]) -> str:
    scored = rounds[-1]
    cards = " against ".join(map(written, scored.sides))
    return f"{len(rounds)}: {cards} scores {scored.points[0]}-{scored.points[1]}"


def parse_game(record: Record) -> Game:
    """Replay a record. Anything impossible in it is refused with its line number."""
    record.allow_headers(("deck", "rules", "seed", "deal"))
    with record.header("deck") as text:
        deck = parse_deck(text)
    with record.header("rules") as text:
        rules = parse_house_rules(text, deck)
    seed: int | str = 0
    if "seed" in record.headers:
        with record.header("seed") as text:
            seed = check_seed(text)
    with record.header("deal") as text:
        game = Game(seed, record.players, rules, stack=text)
        _refuse_short_deal(text, deck)
    for entry in record.entries:
        with at_line(entry.line):
            _replay(game, entry)
    return game


def _refuse_short_deal(text: str, deck: Deck) -> None:
    count = len(parse_pile(text, deck))
    if count < len(deck):
        raise RecordError(f"The deal lists {count:,} cards, but the deck holds {len(deck):,}.")


def _replay(game: Game, entry: Entry) -> None:
    if entry.seat is None:
        _check_result(game, entry)
        return
    action = one_of("A move", entry.action, Action)
    choice: int | str = entry.details
    if action is Action.PICK:
        choice = PLACES.index(one_of("A place", entry.details.lower(), PLACES))
    make_move(game, entry.seat, action, choice, entry.caption)


def _check_result(game: Game, entry: Entry) -> None:
    """Result lines are there for the reader. They may be left out, but they may not be wrong."""
    if entry.action != "round":
        raise RecordError(f'{quoted(entry.action)} is not an event: only "* round" is.')
    if not game.rounds:
        raise RecordError("No round has been finished yet.")
    if _squeezed(entry.details) != _squeezed(_result(game.rounds)):
        raise RecordError(f'The moves give another result: "round {_result(game.rounds)}".')


def _squeezed(text: str) -> str:
    return "".join(text.lower().split()).replace("–", "-")
