"""What a tennis table shows one player: the court, what to do, and what their choice would do."""

from typing import Literal, NotRequired, TypedDict

from cardwidgets.core.errors import IllegalMoveError, IllegalShotError
from cardwidgets.core.games import history_of
from cardwidgets.core.words import capitalised, counted, listed, say, spelled
from cardwidgets.scenes.shared.predictions import PredictionScene
from cardwidgets.scenes.shared.words import Statement
from cardwidgets.scenes.tennis.comparison import (
    ComparisonScene,
    comparison_scene,
    house_rules_reminder,
    return_prediction,
)
from cardwidgets.scenes.tennis.narration import details_for, narrate_step
from cardwidgets.scenes.tennis.rally import LastShot, Piles, game_frame
from cardwidgets.tennis.play import referee
from cardwidgets.tennis.play.game import Game
from cardwidgets.tennis.play.history import Action
from cardwidgets.tennis.play.positions import Phase, discards_due
from cardwidgets.tennis.play.views import View
from cardwidgets.tennis.rules.cards import Cards, in_deck_order
from cardwidgets.tennis.rules.house_rules import parse_shot
from cardwidgets.tennis.rules.verdicts import compare

_MOST_RECALLED = 3


class CourtScene(Statement):
    """`hand` is the viewer's, if there is one, and `earlier` recalls moves that went by."""

    players: tuple[str, str]
    pointsToWin: int
    houseRules: Statement | None
    step: int
    last: LastShot
    earlier: str
    piles: Piles
    counts: tuple[int, int]
    hand: list[str] | None
    fresh: list[str]


class ChoiceScene(Statement):
    """What the chosen cards would do. They are `refused` once someone has tried to play them."""

    legal: bool
    refused: NotRequired[bool]
    prediction: NotRequired[PredictionScene]
    comparison: NotRequired[ComparisonScene]


class TurnTask(TypedDict):
    """A person is to move. `openPrompt` does not say whether a return exists."""

    kind: Literal["play", "discard"]
    prompt: str
    openPrompt: str
    choosable: list[str]
    most: int
    mayLet: bool
    mayConcede: bool
    mustConcede: bool
    hints: int
    advised: Action | None


def court_scene(game: Game, viewer: int | None, own: int | None) -> CourtScene:
    """It names no card that `viewer` may not see. `own` is the step before their last move."""
    history = history_of(game)
    step = len(history.moves)
    frame = game_frame(game, step)
    hand = () if viewer is None else in_deck_order(game.hands[viewer])
    held = () if viewer is None else history.positions[own or 0].hands[viewer]
    first_unseen = step if viewer is None else 1 if own is None else own + 2
    recalled = range(max(first_unseen, step - _MOST_RECALLED), step)
    return {
        "players": game.players,
        "pointsToWin": game.rules.points_to_win,
        "houseRules": house_rules_reminder(game.rules),
        "step": step,
        "last": frame["last"],
        "earlier": " ".join(_recalled(game, at) for at in recalled),
        "headline": frame["headline"],
        "details": details_for(frame["details"], (viewer,)),
        "piles": frame["game"]["piles"],
        "counts": (len(game.hands[0]), len(game.hands[1])),
        "hand": None if viewer is None else [str(card) for card in hand],
        "fresh": [str(card) for card in hand if card not in held],
    }


def _recalled(game: Game, step: int) -> str:
    """A move that went by while the player watched, in a few words."""
    before, after = history_of(game).positions[step - 1 : step + 1]
    if before.phase is Phase.OPENING and after.phase is Phase.SERVE:
        return say("The coin gave {who} the first serve.", who=game.players[after.server])
    return narrate_step(game, step).headline


def choosable(view: View) -> Cards:
    """The cards that the player to move may choose from."""
    return view.drawn if view.phase is Phase.DISCARD else view.hand


def turn_task(game: Game, view: View, hints: int, advised: Action | None) -> TurnTask:
    """What the player to move may do."""
    due = discards_due(view.phase, view.drawn, view.rules)
    stuck = not due and next(view.legal_shots(), None) is None
    return {
        "kind": "discard" if due else "play",
        "prompt": _prompt(view, stuck=stuck),
        "openPrompt": _prompt(view, stuck=stuck and view.table is None),
        "choosable": [str(card) for card in choosable(view)],
        "most": due or len(view.hand),
        "mayLet": view.may_let,
        "mayConcede": _may_concede(game),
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
        return f"You have no card to serve, so {'call a let or ' * view.may_let}concede."
    draws, most = view.rules.let_draws, "up to " * (view.rules.hand_limit is not None)
    let = f" Or call a let first, and you both draw {most}{spelled(draws)}." * (
        view.may_let and draws > 0
    )
    return f"Your serve: choose one card or more.{let}"


def _may_concede(game: Game) -> bool:
    try:
        referee.check_concession(history_of(game).positions[-1], "")
    except IllegalMoveError:
        return False
    return True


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
        if view.table:
            said["prediction"] = return_prediction(question, is_return=False)
        return said
    if view.table is None:
        return _choice(True, f"Serve {shot}?", "Any shot will do as a serve.")
    verdict = compare(view.table, shot, view.rules)
    if verdict.is_return:
        said = _choice(
            True, f"{shot} would return {view.table}.", f"{capitalised(verdict.reason)}."
        )
    else:
        said = _choice(False, f"{shot} would not return {view.table}.", verdict.explanation)
    prediction = return_prediction(question, is_return=verdict.is_return)
    return {**said, "prediction": prediction, "comparison": comparison_scene(verdict)}


def _choice(legal: bool, headline: str, details: str) -> ChoiceScene:
    return {"legal": legal, "headline": headline, "details": details}
