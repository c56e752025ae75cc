"""What a tennis table shows one player: the court, what to do, and what their choice would do."""

from typing import Literal, NotRequired, TypedDict

from cardwidgets.core.errors import IllegalShotError
from cardwidgets.core.players import Players
from cardwidgets.core.words import capitalised, counted, listed, say, spelled
from cardwidgets.scenes.shared.covers import CoverScene
from cardwidgets.scenes.shared.predictions import PredictionScene
from cardwidgets.scenes.shared.rule_forms import RuleField, RuleValues
from cardwidgets.scenes.shared.words import Option, Statement
from cardwidgets.scenes.tennis.coaching import CoachNote
from cardwidgets.scenes.tennis.comparison import (
    ComparisonScene,
    comparison_scene,
    return_prediction,
    rule_tested,
)
from cardwidgets.scenes.tennis.court import (
    CourtScene,
    CourtSetting,
    TurnScene,
    court_scene,
    turn_scene,
)
from cardwidgets.scenes.tennis.narration import narrate
from cardwidgets.tennis.play.moves import Action
from cardwidgets.tennis.play.positions import Phase, discards_due
from cardwidgets.tennis.play.tree import Node
from cardwidgets.tennis.play.views import View
from cardwidgets.tennis.rules.cards import Cards, has_ace_with_face, in_deck_order
from cardwidgets.tennis.rules.house_rules import parse_shot
from cardwidgets.tennis.rules.verdicts import compare

_MOST_RECALLED = 3


class ChoiceScene(Statement):
    """What the chosen cards would do.

    They are `refused` once someone has tried to play them, who has then `missed` that rule.
    """

    legal: bool
    missed: NotRequired[str]
    refused: NotRequired[bool]
    prediction: NotRequired[PredictionScene]
    comparison: NotRequired[ComparisonScene]


class TurnTask(TurnScene):
    """A person is to move. `openPrompt` does not say whether a return exists."""

    kind: Literal["turn"]
    prompt: str
    openPrompt: str
    mustConcede: bool
    hints: int
    advised: Action | None


class BotTask(TypedDict):
    """A view asks for the bot's move after `pause`, or else when the player is ready."""

    kind: Literal["bot"]
    label: str
    pause: int | None
    upNext: str


class FaultTask(TypedDict):
    """The bot went wrong. Until someone is `peeking`, the `message` names none of its cards."""

    kind: Literal["fault"]
    message: str
    peeking: bool


class CoverTask(CoverScene):
    """The device must be passed."""

    kind: Literal["cover"]


class WaitTask(TypedDict):
    """The other player is to move, on their own device."""

    kind: Literal["wait"]
    upNext: str


class OverTask(TypedDict):
    """Someone has won. A bot that was `beaten` counts for Practice's ladder."""

    kind: Literal["over"]
    beaten: NotRequired[str]
    words: str


TennisTask = TurnTask | BotTask | FaultTask | CoverTask | WaitTask | OverTask


class NewGameScene(TypedDict):
    """What the form for a new game starts with."""

    opponent: str
    opponents: list[Option]
    names: Players
    rules: RuleValues
    ruleFields: list[RuleField]


class TennisTableScene(TypedDict):
    """`earlier` recalls moves that went by, and `judged` follows a second try."""

    setting: CourtSetting
    court: CourtScene
    earlier: str
    task: TennisTask
    chosen: list[str]
    choice: ChoiceScene | None
    judged: bool
    note: CoachNote | None
    canUndo: bool
    printed: str


def players_court(node: Node, seats: tuple[int, ...], own: Node | None) -> CourtScene:
    """Hands are sorted, and a card stays new until its player moves. They last did so at `own`."""
    court = court_scene(node, seats)
    court["told"]["caption"] = ""
    for seat in seats:
        hand, held = node.position.hands[seat], (own or node.at(0)).position.hands[seat]
        court["hands"][seat]["cards"] = [str(card) for card in in_deck_order(hand)]
        court["hands"][seat]["fresh"] = [str(card) for card in hand if card not in held]
    return court


def moves_missed(node: Node, own: Node | None) -> str:
    """In a few words, those that went by between a player's last move, at `own`, and this one."""
    first = max(own.step + 2 if own else 1, node.step - _MOST_RECALLED)
    return " ".join(map(_recalled, node.line(first)[:-1]))


def _recalled(node: Node) -> str:
    if node.parent.position.phase is Phase.OPENING and node.position.phase is Phase.SERVE:
        return say("The coin gave {who} the first serve.", who=node.player)
    return narrate(node).headline


def turn_task(node: Node, hints: int, advised: Action | None) -> TurnTask:
    """What the player to move may do."""
    turn, view = turn_scene(node), node.view(node.position.turn)
    stuck = turn["action"] is Action.PLAY and next(view.legal_shots(), None) is None
    return {
        **turn,
        "kind": "turn",
        "prompt": _prompt(view, stuck=stuck),
        "openPrompt": _prompt(view, stuck=stuck and view.table is None),
        "mustConcede": stuck and not view.may_let and view.lists_every_shot,
        "hints": hints,
        "advised": advised,
    }


def _prompt(view: View, *, stuck: bool) -> str:
    due = discards_due(view.phase, view.drawn, view.rules)
    if view.phase is Phase.OPENING:
        return f"Your turn: choose {counted(due, 'card')} to discard."
    if view.phase is Phase.DISCARD:
        return f"Your turn: choose {spelled(due)} of your new cards to discard."
    if view.table is not None:
        if stuck and not view.lists_every_shot:
            return f"No return of {view.table} was found, but your hand is too big to try them all."
        if stuck:
            return f"Nothing in your hand returns {view.table}, so you have to concede."
        return f"Your turn: choose cards to return {view.table}."
    if stuck:
        choices = "call a let or concede" if view.may_let else "concede"
        return f"You have no card to serve, so {choices}."
    serve, draws = "Your serve: choose one card or more.", spelled(view.rules.let_draws)
    if not (view.may_let and view.rules.let_draws):
        return serve
    if view.rules.hand_limit is not None:
        draws = f"up to {draws}"
    return f"{serve} Or call a let first, and you both draw {draws}."


def choice_scene(view: View, cards: Cards) -> ChoiceScene:
    """Whether these cards would do, and why or why not."""
    if due := discards_due(view.phase, view.drawn, view.rules):
        if len(cards) == due:
            return _choice(True, f"Discard {listed(cards)}?", "Discards go face down.")
        more = f"Choose {counted(due, 'card')} in all."
        return _choice(False, f"You have chosen {listed(cards)}.", more)
    question = f"Would {' '.join(map(str, cards))} return {view.table}?"
    try:
        shot = parse_shot(cards, view.rules)
    except IllegalShotError as error:
        said = _choice(False, str(error), "")
        rule = "no-ace-with-face" if has_ace_with_face(cards) else ""
        if view.table:
            said["prediction"] = return_prediction(question, rule, is_return=False)
        return {**said, "missed": rule}
    if view.table is None:
        return _choice(True, f"Serve {shot}?", "Any shot will do as a serve.")
    verdict = compare(view.table, shot, view.rules)
    if verdict.is_return:
        said = _choice(
            True, f"{shot} would return {view.table}.", f"{capitalised(verdict.reason)}."
        )
    else:
        said = _choice(False, f"{shot} would not return {view.table}.", verdict.explanation)
        said["missed"] = rule_tested(verdict)
    prediction = return_prediction(question, rule_tested(verdict), is_return=verdict.is_return)
    return {**said, "prediction": prediction, "comparison": comparison_scene(verdict)}


def _choice(legal: bool, headline: str, details: str) -> ChoiceScene:
    return {"legal": legal, "headline": headline, "details": details}
