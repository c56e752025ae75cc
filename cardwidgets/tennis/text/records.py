"""Catgirl Tennis games, to and from records."""

from collections.abc import Iterator
from typing import Any

from cardwidgets.core import records
from cardwidgets.core.checks import one_of
from cardwidgets.core.errors import RecordError
from cardwidgets.core.games import node_of
from cardwidgets.core.house_rules import parse_rules, split_settings, write_rules
from cardwidgets.core.records import SEAT_LABELS, Entry, Record, at_line
from cardwidgets.core.seeds import check_seed
from cardwidgets.core.words import quoted, say
from cardwidgets.tennis.play.game import Game, make_move
from cardwidgets.tennis.play.moves import Action
from cardwidgets.tennis.play.positions import Position, is_deal
from cardwidgets.tennis.rules.cards import DECK, Cards, parse_cards, spell_plainly
from cardwidgets.tennis.rules.house_rules import DEFAULT_RULES, Rules

GAME_NAME = "Catgirl Tennis"
_DEAL_HEADERS = ("Rules", "Seed", "First server", "Deck")
_PILE_HEADERS = ("Hand 1", "Hand 2", "Table", "Discards")
_POSITION_HEADERS = (*_PILE_HEADERS, "Turn", "Score")


def write_game(game: Game) -> str:
    """A game's record."""
    start = node_of(game).at(0).position
    headers = {
        "Rules": rules_header(game.rules),
        "Seed": game.seed,
        "First server": SEAT_LABELS[start.server],
    }
    return records.write_record(
        GAME_NAME, game.players, headers | _start(start, game.rules), _entries(game)
    )


def rules_header(rules: Rules) -> str:
    """What a record says of the rules: the five main ones, and any other that is changed."""
    main = ("points_to_win", "number", "allow_match", "one_suit", "ace_with_numbers")
    return write_rules(rules, also=main)


def _start(start: Position, rules: Rules) -> dict[str, str]:
    if is_deal(start, rules):
        return {"Deck": spell_plainly(start.hands[0] + start.hands[1] + start.deck)}
    piles = map(spell_plainly, (*start.hands, start.table or (), start.discards))
    values = (*piles, SEAT_LABELS[start.turn], "{}-{}".format(*start.score))
    return dict(zip(_POSITION_HEADERS, values, strict=True), Deck=spell_plainly(start.deck))


def _entries(game: Game) -> Iterator[Entry]:
    for node in node_of(game).line(1):
        seat, action, cards, caption = node.move
        yield Entry(seat, action, spell_plainly(cards), caption)
        if deck := node.shuffled:
            yield Entry(None, "shuffle", spell_plainly(deck))


def parse_game(record: Record, given: Rules | None = None) -> Game:
    """Replay a record, move by move, with the shuffles that it holds."""
    game = _parse_start(record, given)
    entries = record.entries
    for index, entry in enumerate(entries):
        if entry.seat is not None:
            event = next((e for e in entries[index + 1 : index + 2] if e.seat is None), None)
            _replay(game, entry, event)
        elif index == 0 or entries[index - 1].seat is None:
            with at_line(entry.line):
                raise RecordError("A shuffle belongs right after the move that needed it.")
    return game


def _parse_start(record: Record, given: Rules | None) -> Game:
    set_up = any(name.lower() in record.headers for name in _POSITION_HEADERS)
    record.allow_headers([*_DEAL_HEADERS, *_POSITION_HEADERS])
    keywords: dict[str, Any] = {"players": record.players, "rules": rules_of(record, given)}
    with record.header("Seed") as text:
        keywords["seed"] = check_seed(text)
    with record.header("First server") as text:
        keywords["first_server"] = _parse_seat(text)
    piles = []
    if set_up:
        for name in _PILE_HEADERS:
            with record.header(name) as text:
                piles.append(_parse_real_cards(text))
        with record.header("Turn") as text:
            keywords["turn"] = _parse_seat(text)
        with record.header("Score") as text:
            keywords["score"] = parse_score(text)
    with record.header("Deck") as text:
        deck = _parse_real_cards(text)
        if (count := sum(map(len, [deck, *piles]))) != len(DECK):
            raise RecordError(f"The deal holds {count} cards, not {len(DECK)}.")
        if not set_up:
            return Game(stack=deck, **keywords)
        return Game.from_position(piles[:2], piles[2], discards=piles[3], stack=deck, **keywords)


def _replay(game: Game, move: Entry, event: Entry | None) -> None:
    node = node_of(game)
    deck: Cards = ()
    if event:
        with at_line(event.line):
            one_of("An event", event.action, ["shuffle"])
            deck = _parse_real_cards(event.details)
            if len(set(deck)) < len(deck):
                raise RecordError("The shuffle holds a card twice.")
            node.setup.shuffles[node.position.shuffles] = deck
    with at_line(move.line):
        _make(game, move)
    needed = node_of(game).shuffled
    with at_line((event or move).line):
        if needed and not event:
            raise RecordError('This move empties the deck, but no "* shuffle" line follows.')
        if event and not needed:
            raise RecordError("The move before this shuffle did not need one.")
        if needed != deck:
            raise RecordError("The shuffle does not hold exactly the discards.")


def _make(game: Game, move: Entry) -> None:
    action = parse_action(move)
    if game.turn is not None and move.seat != game.turn:
        raise RecordError(say("It is {who's} turn.", who=game.players[game.turn]))
    make_move(game, action, move.details, move.caption)


def parse_action(move: Entry, allowed: tuple[Action, ...] = tuple(Action)) -> Action:
    """What a line of a record does."""
    action = one_of("A move", move.action, allowed)
    if move.details and action in (Action.LET, Action.CONCEDE):
        raise RecordError(f'"{action}" takes no cards, but {quoted(move.details)} follows.')
    return action


def rules_of(record: Record, given: Rules | None) -> Rules:
    """The house rules in a record's headers."""
    with record.header("Rules") as text:
        return parse_house_rules(text, given)


def parse_house_rules(text: str, given: Rules | None = None) -> Rules:
    """House rules from `points_to_win=3, number=highest`. `given` supplies house questions."""
    return Rules(**parse_rules(split_settings(text), given or DEFAULT_RULES))


def _parse_seat(text: str) -> int:
    return SEAT_LABELS.index(one_of("A seat", " ".join(text.split()).capitalize(), SEAT_LABELS))


def parse_score(text: str) -> list[int]:
    """Each seat's points, from `2-1`."""
    points = [part.strip() for part in text.replace("–", "-").split("-")]
    if len(points) != 2 or not all(part.isdecimal() and len(part) < 3 for part in points):
        raise RecordError(f'Cannot read {quoted(text)} as a score, such as "2-1".')
    return [int(part) for part in points]


def _parse_real_cards(text: str) -> Cards:
    cards = parse_cards(text)
    if bare := next((card for card in cards if not card.suit), None):
        raise RecordError(f"The {bare} needs its suit here.")
    return cards
