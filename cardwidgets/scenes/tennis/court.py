"""The one court: a node of the tree, whose eyes it is seen through, and who may move."""

from collections.abc import Container
from typing import Literal, NotRequired, TypedDict

from cardwidgets.core.errors import IllegalMoveError
from cardwidgets.core.players import Players
from cardwidgets.core.words import say
from cardwidgets.scenes.shared.cats import CatScene, Mood
from cardwidgets.scenes.shared.words import Statement
from cardwidgets.scenes.tennis.captions import caption_for
from cardwidgets.scenes.tennis.comparison import (
    ComparisonScene,
    comparison_scene,
    house_rules_reminder,
)
from cardwidgets.scenes.tennis.narration import Narration, details_for, narrate
from cardwidgets.tennis.play.moves import Action
from cardwidgets.tennis.play.positions import Phase, discards_due
from cardwidgets.tennis.play.tree import Node
from cardwidgets.tennis.rules.cards import DECK, Cards
from cardwidgets.tennis.rules.hierarchy import Rule
from cardwidgets.tennis.rules.shots import Shot
from cardwidgets.tennis.rules.verdicts import Verdict


class CourtSetting(TypedDict):
    """What stays the same from move to move. The `near` seat is at the bottom, and a `cat` far."""

    players: Players
    roles: tuple[str, str]
    near: Literal[0, 1]
    pointsToWin: int
    houseRules: Statement | None
    cat: NotRequired[CatScene]


class Landed(TypedDict):
    """A shot on the court."""

    cards: str
    spoken: str


class HandScene(TypedDict):
    """A hidden hand has a `count` and no `cards`. The `fresh` ones have just been drawn."""

    count: int
    cards: list[str]
    fresh: list[str]


class Piles(TypedDict):
    """What lies on the table in a game, but not in a rally. A referee may have lost count."""

    deck: int | None
    discards: int | None
    score: tuple[int, int]
    server: int | None


class Told(Statement):
    """What is said of the last move. Its shot may be a `fault`. A point has a `cheer`."""

    caption: str
    comparison: ComparisonScene | None
    moods: tuple[Mood, Mood]
    fault: NotRequired[bool]
    cheer: NotRequired[str]


class CourtScene(TypedDict):
    """The shots, by seat, of which the latest is `by` one. Only `told` answers any question.

    An empty court says what is `awaited`, at the end of the seat `by`.
    """

    step: int
    shots: tuple[Landed | None, Landed | None]
    by: int
    awaited: NotRequired[str]
    hands: NotRequired[tuple[HandScene, HandScene]]
    piles: NotRequired[Piles]
    told: NotRequired[Told]


class TurnScene(TypedDict):
    """A person may move: with at `most` so many `choosable` cards, or by one of the `calls`.

    In a rally the cards are typed.
    """

    seat: int
    action: Action
    choosable: list[str]
    most: int
    calls: list[Action]


def court_setting(node: Node, near: int = 0, roles: tuple[str, str] = ("", "")) -> CourtSetting:
    """`roles` are a word beside each name, such as "you"."""
    rules = node.setup.rules
    return {
        "players": node.setup.players,
        "roles": roles,
        "near": 1 if near else 0,
        "pointsToWin": rules.points_to_win,
        "houseRules": house_rules_reminder(rules),
    }


def court_scene(node: Node, seats: Container[int], words: Narration | None = None) -> CourtScene:
    """It names no card of a hand that is not in `seats`."""
    headline, details, verdict = words or narrate(node)
    told: Told = {
        "headline": headline,
        "details": details_for(details, seats),
        "caption": caption_for(node, seats),
        "comparison": comparison_scene(verdict) if verdict else None,
        "moods": (_mood(node, 0, verdict), _mood(node, 1, verdict)),
    }
    if _is_conceded(node):
        is_won = node.position.has_hands and node.position.phase is Phase.OVER
        cheer = "{who} {who:wins|win}!" if is_won else "{who} {who:scores|score}!"
        told["cheer"] = say(cheer, who=node.setup.players[1 - node.move.seat])
    if verdict and not verdict.is_return:
        told["fault"] = True
    return {**cards_scene(node, seats), "told": told}


def cards_scene(node: Node, seats: Container[int]) -> CourtScene:
    """The cards alone, with nothing that judges them."""
    now, players = node.position, node.setup.players
    scene: CourtScene = {"step": node.step, "shots": (None, None), "by": 0}
    if shot := now.table or _winning_shot(node):
        by = 1 - (now.turn if now.table else node.move.seat)
        latest, earlier = _landed(shot, "{who's} shot:", players[by]), None
        if now.table and node.step and (answered := node.parent.position.table):
            earlier = _landed(answered, "{who's} earlier shot:", players[1 - by])
        scene |= {"by": by, "shots": (earlier, latest) if by else (latest, earlier)}
    elif now.phase is Phase.OPENING:
        scene["awaited"] = "The serve comes after the discards"
    elif now.phase is not Phase.OVER:
        awaited = say("{who's} serve goes here", who=players[now.server])
        scene |= {"by": now.server, "awaited": awaited}
    if now.has_hands:
        scene["hands"] = _hand(node, 0, seats), _hand(node, 1, seats)
        scene["piles"] = {
            "deck": len(now.deck),
            "discards": len(now.discards),
            "score": now.score,
            "server": None if now.phase is Phase.OPENING else now.server,
        }
    return scene


def turn_scene(node: Node) -> TurnScene:
    """What the player to move may do. It names their cards."""
    now = node.position
    due = discards_due(now.phase, now.drawn, node.setup.rules)
    return {
        "seat": now.turn,
        "action": Action.DISCARD if due else Action.PLAY,
        "choosable": _named(choosable(node)) if now.has_hands else [],
        "most": due or len(choosable(node)),
        "calls": [call for call in (Action.LET, Action.CONCEDE) if _may_call(node, call)],
    }


def choosable(node: Node) -> Cards:
    """The cards that the player to move may choose from."""
    now = node.position
    return (now.drawn or now.hands[now.turn]) if now.has_hands else DECK


def _may_call(node: Node, call: Action) -> bool:
    try:
        node.then(call)
    except IllegalMoveError:
        return False
    return True


def _is_conceded(node: Node) -> bool:
    return node.step > 0 and node.move.action is Action.CONCEDE


def _winning_shot(node: Node) -> Shot | None:
    return node.parent.position.table if _is_conceded(node) else None


def _mood(node: Node, seat: int, verdict: Verdict | None) -> Mood:
    """It goes by the last move alone, so a face gives no hand away."""
    has_moved = node.step > 0 and node.move.seat == seat
    if _is_conceded(node) or (verdict and not verdict.is_return):
        return "sad" if has_moved else "happy"
    if verdict and verdict.rule not in (Rule.HIGHER_NUMBER, Rule.MATCH):
        return "happy" if has_moved else "surprised"
    return "calm"


def _landed(shot: Shot, label: str, player: str) -> Landed:
    return {"cards": str(shot), "spoken": say(label, who=player)}


def _hand(node: Node, seat: int, seats: Container[int]) -> HandScene:
    hand = node.position.hands[seat]
    if seat not in seats:
        return {"count": len(hand), "cards": [], "fresh": []}
    return {"count": len(hand), "cards": _named(hand), "fresh": _named(node.drawn(seat))}


def _named(cards: Cards) -> list[str]:
    return [str(card) for card in cards]
