"""What a stepper shows, as the text of a walkthrough."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from cardwidgets import fourcard
from cardwidgets.core.errors import CardError
from cardwidgets.core.games import history_of
from cardwidgets.core.house_rules import write_rules
from cardwidgets.core.players import DEFAULT_PLAYERS, Players
from cardwidgets.core.text import plain
from cardwidgets.fourcard.rules.cards import written
from cardwidgets.fourcard.text.records import write_deck
from cardwidgets.tennis.play.game import Game
from cardwidgets.tennis.play.history import Action, History
from cardwidgets.tennis.play.positions import is_deal
from cardwidgets.tennis.rules.cards import Cards, spell
from cardwidgets.tennis.text.records import write_house_rules
from cardwidgets.walkthrough.moments import Moment
from cardwidgets.walkthrough.side_lines import Line, Lines, branches, is_fault
from cardwidgets.walkthrough.starts import parse_script_players

_WORDS = {Action.PLAY: "", Action.DISCARD: "discard ", Action.LET: "let", Action.CONCEDE: "pass"}
_INDENT = "  "


def write_lines(lines: Lines, *, show_both: bool) -> str:
    """A tennis rally or game, side lines and all. Without `show_both` only seat 0's hand shows."""
    origin = lines.start.origin
    is_game = isinstance(origin, Game)
    headers = {**start_headers(lines.start), "Show": "both" * (is_game and show_both)}
    moves = _moves(lines.each, 1, _names(origin.players), "")
    return _text(f"A {'game' if is_game else 'rally'} of Catgirl Tennis", "tennis", headers, moves)


def write_rounds(
    rounds: Iterable[tuple[fourcard.ScoredRound, str]], players: Players, rules: fourcard.Rules
) -> str:
    """Rounds of 4 Card!, each with its caption. With none, it is a free game by those rules."""
    usual = fourcard.Rules()
    headers = {
        "Deck": write_deck(rules.deck) * (rules.deck != usual.deck),
        "Rules": write_rules(rules),
    }
    lines = [_captioned(" against ".join(map(written, r.sides)), words) for r, words in rounds]
    if not lines:
        return _text("4 Card!", "play", headers, ["fourcard"])
    return _text("4 Card!", "fourcard", {"Players": ", ".join(_names(players)), **headers}, lines)


def start_headers(start: Moment) -> dict[str, str]:
    """Everything that the moves depend on. An empty value is left out."""
    game, now, names = start.origin, start.position, _names(start.origin.players)
    headers = {"Players": ", ".join(names), "Rules": write_house_rules(game.rules)}
    if now is None or not isinstance(game, Game):
        return headers
    headers["Hands"] = " / ".join(spell(hand) or "-" for hand in now.hands)
    if is_deal(now, game.rules):
        headers["Server"] = names[now.server]
    else:
        headers |= {
            "Table": spell(now.table or ()),
            "Served": names[now.server] if now.table else "",
            "Turn": names[1] * now.turn,
            "Score": "{}-{}".format(*now.score) * any(now.score),
            "Discards": spell(now.discards),
        }
    shuffles = " / ".join(map(spell, _recorded_shuffles(history_of(game))))
    return headers | {"Draws": spell(now.deck), "Seed": str(game.seed), "Shuffles": shuffles}


def _recorded_shuffles(history: History) -> list[Cards]:
    """None, if the seed gives them all. A record may hold its own."""
    seeded = History(history.now, history.seed)
    decks = [history.shuffles[number] for number in range(len(history.shuffles))]
    return [] if all(seeded.shuffle(deck, n) == deck for n, deck in enumerate(decks)) else decks


def _text(title: str, kind: str, headers: Mapping[str, str], body: Iterable[str]) -> str:
    head = [f"{name}: {value}" for name, value in headers.items() if value]
    return "\n".join([f"# {title}", "", "## Step by step", "", f"```{kind}", *head, *body, "```\n"])


def _moves(lines: Sequence[Line], first: int, names: Players, indent: str) -> Iterator[str]:
    """The first of `lines` from step `first` on, with the others under the moves they leave at."""
    line, others = lines[0], branches(lines)
    for step in range(first, len(line)):
        yield indent + _move(line, step, names)
        for group in others.get(step, ()):
            yield indent + _INDENT + _move(group[0], step)
            yield from _moves(group, step + 1, names, indent + 2 * _INDENT)


def _move(line: Line, step: int, names: Players | None = None) -> str:
    """With no `names`, it is the move that begins a side line."""
    move = line[step].move
    assert move
    word = "fault " if is_fault(line[step - 1], move) else _WORDS[move.action]
    who = f"{names[move.seat]}:" if names else "or"
    return _captioned(f"{who} {word}{spell(move.cards)}", move.caption)


def _captioned(line: str, caption: str) -> str:
    return f"{line}  # {' '.join(caption.split())}" if caption else line


def _names(players: Players) -> Players:
    """Names lose the signs that a script needs, and one that it still cannot read is replaced."""
    first, second = (
        re.sub(r"^(?:[0-9]+[.)] |[`~]+ ?)+", "", " ".join(re.sub("[#,;/:]", " ", plain(n)).split()))
        for n in players
    )
    spare = DEFAULT_PLAYERS
    for names in ((first, second), (first, spare[1]), (spare[0], second)):
        try:
            return parse_script_players(", ".join(names))
        except CardError:
            continue
    return spare
