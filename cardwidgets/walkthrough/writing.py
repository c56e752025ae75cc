"""What a stepper shows, as the text of a walkthrough."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from cardwidgets import fourcard
from cardwidgets.core.errors import CardError
from cardwidgets.core.house_rules import write_rules
from cardwidgets.core.players import DEFAULT_PLAYERS, Players
from cardwidgets.core.seeds import derived_seed
from cardwidgets.core.text import plain
from cardwidgets.fourcard.rules.cards import written
from cardwidgets.fourcard.text.records import write_deck
from cardwidgets.tennis.play.moves import Action
from cardwidgets.tennis.play.positions import is_deal
from cardwidgets.tennis.play.tree import Node, Setup, Tree
from cardwidgets.tennis.rules.cards import Cards, spell
from cardwidgets.walkthrough.model import captioned
from cardwidgets.walkthrough.starts import parse_script_players

_WORDS = {Action.PLAY: "", Action.DISCARD: "discard ", Action.LET: "let", Action.CONCEDE: "pass"}
_INDENT = "  "
_WRITABLE_SEED = re.compile(r"[\w.-]+(?: [\w.-]+)*", re.ASCII)


def write_tree(tree: Tree, *, show_both: bool) -> str:
    """A tennis rally or game, side lines and all. Without `show_both` only seat 0's hand shows."""
    start = tree.start
    headers, title = start_headers(start), "A rally of Catgirl Tennis"
    if start.position.has_hands:
        headers["Show"], title = "both" if show_both else "", "A game of Catgirl Tennis"
    moves = _moves(tree, start, script_names(start.setup.players), "")
    return _text(title, fenced("tennis", headers, moves))


def with_writable_seed(end: Node) -> Node:
    """The same line with its own reshuffles. A side line's come from a seed that text can hold."""
    if _WRITABLE_SEED.fullmatch(str(end.setup.seed)):
        return end
    shuffles = {
        node.parent.position.shuffles: node.shuffled for node in end.line() if node.shuffled
    }
    return end.replayed(seed=derived_seed(end.setup.seed, "side lines"), shuffles=shuffles)


def write_rounds(
    rounds: Iterable[tuple[fourcard.ScoredRound, str]], players: Players, rules: fourcard.Rules
) -> str:
    """Rounds of 4 Card!, each with its caption. With none, it is a free game by those rules."""
    return _text("4 Card!", rounds_block(rounds, players, rules))


def rounds_block(
    rounds: Iterable[tuple[fourcard.ScoredRound, str]], players: Players, rules: fourcard.Rules
) -> str:
    """The block alone."""
    usual = fourcard.Rules()
    headers = {
        "Deck": "" if rules.deck == usual.deck else write_deck(rules.deck),
        "Rules": write_rules(rules),
    }
    lines = [captioned(" against ".join(map(written, r.sides)), words) for r, words in rounds]
    if not lines:
        return fenced("play", headers, ["fourcard"])
    return fenced("fourcard", {"Players": ", ".join(script_names(players)), **headers}, lines)


def start_headers(start: Node) -> dict[str, str]:
    """Everything that the moves depend on."""
    setup, now, names = start.setup, start.position, script_names(start.setup.players)
    headers = {"Players": ", ".join(names), "Rules": write_rules(setup.rules)}
    if not now.has_hands:
        return headers
    headers["Hands"] = " / ".join(spell(hand) or "-" for hand in now.hands)
    if is_deal(now, setup.rules):
        headers["Server"] = names[now.server]
    else:
        headers |= {
            "Table": spell(now.table or ()),
            "Served": names[now.server] if now.table else "",
            "Turn": names[1] if now.turn else "",
            "Score": "{}-{}".format(*now.score) if any(now.score) else "",
            "Discards": spell(now.discards),
        }
    shuffles = " / ".join(map(spell, _recorded_shuffles(setup)))
    return headers | {"Draws": spell(now.deck), "Seed": str(setup.seed), "Shuffles": shuffles}


def _recorded_shuffles(setup: Setup) -> list[Cards]:
    """None, if the seed gives them all. A record may hold its own."""
    seeded = replace(setup, shuffles={})
    decks = [setup.shuffles[number] for number in range(len(setup.shuffles))]
    return [] if all(seeded.shuffle(deck, n) == deck for n, deck in enumerate(decks)) else decks


def _text(title: str, block: str) -> str:
    return f"# {title}\n\n## Step by step\n\n{block}"


def fenced(kind: str, headers: Mapping[str, str], body: Iterable[str]) -> str:
    """A block. A header with an empty value is left out."""
    head = [f"{name}: {value}" for name, value in headers.items() if value]
    return "\n".join([f"```{kind}", *head, *body, "```\n"])


def _moves(tree: Tree, first: Node, names: Players, indent: str) -> Iterator[str]:
    """The line after `first`, with its side lines under the moves that they stand in for."""
    for node in tree.line_from(first)[1:]:
        yield indent + move_line(node, f"{names[node.move.seat]}:")
        for other in tree.side_lines(node):
            yield indent + _INDENT + move_line(other, "or")
            yield from _moves(tree, other, names, indent + 2 * _INDENT)


def move_line(node: Node, label: str) -> str:
    """A move as a script has it, after a name or `or`."""
    word = "fault " if node.is_fault else _WORDS[node.move.action]
    return captioned(f"{label} {word}{spell(node.move.cards)}", node.move.caption)


def script_names(players: Players) -> Players:
    """Names lose the signs that a script needs, and one that it still cannot read is replaced."""
    first, second = (
        re.sub(
            r"^(?:[0-9]+[.)] |[`~]+ ?)+",
            "",
            " ".join(re.sub("[#,;/:]|<!--", " ", plain(n)).split()),
        )
        for n in players
    )
    spare = DEFAULT_PLAYERS
    for names in ((first, second), (first, spare[1]), (spare[0], second)):
        try:
            return parse_script_players(", ".join(names))
        except CardError:
            continue
    return spare
