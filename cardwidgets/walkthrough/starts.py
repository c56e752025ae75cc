"""The position that a tennis script's headers describe."""

import re
from collections.abc import Sequence

from cardwidgets.core.errors import NotationError
from cardwidgets.core.games import node_of
from cardwidgets.core.players import DEFAULT_PLAYERS, Players, check_players
from cardwidgets.core.seeds import check_seed
from cardwidgets.core.words import YOU, listed, quoted, suggestion
from cardwidgets.tennis.play.game import Game
from cardwidgets.tennis.play.tree import Node, empty_court
from cardwidgets.tennis.rules.cards import Cards, parse_cards, refuse_impossible, take
from cardwidgets.tennis.rules.house_rules import DEFAULT_RULES, Rules, parse_shot
from cardwidgets.tennis.text.records import parse_house_rules, parse_score
from cardwidgets.walkthrough.lines import Headers, parse_players
from cardwidgets.walkthrough.script_lines import Written, is_keyword
from cardwidgets.walkthrough.slips import Slips

_MID_GAME = ("table", "score", "discards", "served", "turn")
_WITH_HANDS = ("draws", "score", "discards", "served", "turn", "seed", "shuffles")
HEADERS = ("players", "rules", "server", "show", "continue", "hands", "table", *_WITH_HANDS)
_SEED = 1


def parse_start(
    headers: Headers, moves: Sequence[Written], slips: Slips, given: Rules
) -> tuple[Node, int] | None:
    """The start of the game or the rally, and the learner's seat. There is none after a slip."""
    known = len(slips)
    players = headers.read("players", parse_script_players, None) or _named_in(moves)
    rules = headers.read("rules", lambda text: parse_house_rules(text, given), DEFAULT_RULES)
    names = [name.casefold() for name in players]
    first = moves[0].name.casefold() if moves else ""
    turn = names.index(first) if first in names else 0
    start: tuple[Node, int] | None
    if "hands" in headers or "server" in headers:
        game = _game(headers, players, rules, turn, moves, slips)
        if game:
            node_of(game).setup.shuffles.update(headers.read("shuffles", _parse_shuffles, {}))
        start = (node_of(game), 0) if game else None
    else:
        _refuse(headers, _WITH_HANDS, 'needs a "Hands:" line too', slips)
        served = headers.read("table", lambda text: parse_shot(text, rules), None)
        server = 1 - turn if served else turn
        court = empty_court((players[server], players[1 - server]), rules)
        start = court.with_shot(served) if served else court, server
    return start if len(slips) == known else None


def seat_of(name: str, players: Players) -> int:
    """The seat of the player with this name."""
    names = [each.casefold() for each in players]
    if name.casefold() not in names:
        hint = suggestion(name, HEADERS, 0.75) or f" The players are {listed(players)}."
        raise NotationError(f"{quoted(name)} is not a player.{hint}")
    return names.index(name.casefold())


def parse_script_players(text: str) -> Players:
    """Two names, neither of which is a word that a script uses."""
    players = parse_players(text)
    for name in players:
        if name.lower() in HEADERS or is_keyword(name):
            raise NotationError(f"A script needs {quoted(name)} for itself. Choose another name.")
    return players


def _named_in(moves: Sequence[Written]) -> Players:
    """The learner is whoever is asked, or else "You", or else whoever moves first."""
    sound = [move for move in moves if move.sound]
    names: dict[str, str] = {}
    for name in [*(move.name for move in sound), YOU, *reversed(DEFAULT_PLAYERS)]:
        if len(names) < 2:
            names.setdefault(name.casefold(), name)
    asked = next((move.name.casefold() for move in sound if move.asked), YOU.casefold())
    return check_players([names[key] for key in sorted(names, key=lambda key: key != asked)])


def _refuse(headers: Headers, names: Sequence[str], why: str, slips: Slips) -> None:
    for name in names:
        if name in headers:
            slips.note(headers.lines[name].number, f'"{name.capitalize()}:" {why}.')


def _game(
    headers: Headers,
    players: Players,
    rules: Rules,
    turn: int,
    moves: Sequence[Written],
    slips: Slips,
) -> Game | None:
    known = len(slips)
    named: list[Cards] = []

    def pile(text: str) -> Cards:
        """Checked against the piles before it, so that a fifth King is marked at its own line."""
        cards = () if text.strip().lower() in ("-", "–", "—", "none") else parse_cards(text)
        refuse_impossible([*(card for each in named for card in each), *cards])
        named.append(cards)
        return cards

    hands = headers.read("hands", lambda text: [pile(half) for half in _halves(text)], None) or []
    table = headers.read("table", lambda text: parse_shot(pile(text), rules).cards, None)
    discards, draws = headers.read("discards", pile, ()), headers.read("draws", pile, ())
    score = headers.read("score", lambda text: _parse_score(text, rules), [0, 0])
    seed = headers.read("seed", check_seed, _SEED)
    server = headers.read("server", lambda name: seat_of(name, players), None)
    served = headers.read("served", lambda name: seat_of(name, players), None)
    turn = headers.read("turn", lambda name: seat_of(name, players), turn)
    if "server" in headers:
        _refuse(headers, _MID_GAME, 'cannot go with "Server:", which starts at the deal', slips)
    if len(slips) > known:
        return None
    if hands and turn and "players" not in headers and _belongs_to_first(moves[0].cards, hands):
        hands.reverse()  # They are written in the order that the players move.
    with slips.at(headers.lines["hands" if hands else "server"].number):
        if server is not None:
            top = _dealt(hands, draws, seed, rules.opening_cards)
            return Game(seed, players, rules, stack=top, first_server=server)
        return Game.from_position(
            hands,
            table,
            turn,
            score,
            discards=discards,
            seed=seed,
            players=players,
            rules=rules,
            stack=draws,
            first_server=served,
        )
    return None


def _halves(text: str) -> list[str]:
    halves = re.split(r"[/|⁄]", text)
    if len(halves) != 2:
        raise NotationError('Put one "/" between the two hands, as in "Hands: Q 8 4 / 7 K 10".')
    return halves


def _parse_shuffles(text: str) -> dict[int, Cards]:
    """The new deck for each reshuffle. It is used if those are the very cards to be shuffled."""
    decks = [parse_cards(deck) for deck in text.split("/")]
    for deck in decks:
        refuse_impossible(deck)
        if not all(card.suit for card in deck):
            raise NotationError('Give each card in "Shuffles:" its suit.')
    return dict(enumerate(decks))


def _parse_score(text: str, rules: Rules) -> list[int]:
    score = parse_score(re.sub("[‐-—−:]", "-", text))
    if max(score) >= rules.points_to_win:
        raise NotationError(f"At {quoted(text)} the game is over: {rules.points_to_win} wins it.")
    return score


def _belongs_to_first(cards: Cards, hands: Sequence[Cards]) -> bool:
    """Whether the first hand alone holds these cards."""
    bare = parse_cards([card.rank for card in cards])
    return [isinstance(take(bare, hand), tuple) for hand in hands] == [True, False]


def _dealt(hands: Sequence[Cards], draws: Cards, seed: int | str, size: int) -> Cards:
    """The top of the deck before the deal."""
    if not hands:
        deck = Game.from_position(((), ()), discards=draws, seed=seed).deck
        hands = deck[:size], deck[size : 2 * size]
    if any(len(hand) != size for hand in hands):
        raise NotationError(
            f'With "Server:" the game starts at the deal, so each hand has {size} '
            f"card{'s' * (size > 1)}."
        )
    return (*hands[0], *hands[1], *draws)
