"""A tennis scorecard: the court, what has just happened, and what the players do next."""

from functools import partial
from typing import Literal, NotRequired, TypedDict

from cardwidgets.core.players import SEATS
from cardwidgets.core.words import counted, say, spelled
from cardwidgets.scenes.referee.scene import Instruction, calling, dealing_buttons, ending_buttons
from cardwidgets.scenes.shared.actions import Action
from cardwidgets.scenes.tennis.comparison import rule_tested
from cardwidgets.scenes.tennis.court import (
    CourtScene,
    CourtSetting,
    HandScene,
    court_scene,
    court_setting,
)
from cardwidgets.scenes.tennis.frames import RallyFrame, move_line
from cardwidgets.scenes.tennis.narration import Narration, narrate_shot
from cardwidgets.tennis.play.positions import Phase, discards_due
from cardwidgets.tennis.play.scorecard import Duty, Scorecard
from cardwidgets.tennis.play.tree import Node
from cardwidgets.tennis.rules.cards import DECK
from cardwidgets.tennis.rules.house_rules import needs_suits

DISPUTED = ("On the table", "Played on it")
_ASKED = ("the shot on the table", "the shot that was played on it")
DISPUTE = Action(label="Settle a dispute", request="dispute")
_PLAY = Action(label="Play", look="primary", view="play")


class PadScene(TypedDict):
    """The pad of ranks. Its cards land at the end of `seat`, and go with `request`."""

    label: str
    seat: int
    suits: bool
    request: str


class TennisInstruction(Instruction):
    """The `draws` come before the prompt. `missed` is the rule that a fault has just broken."""

    game: Literal["tennis"]
    draws: str
    setting: CourtSetting
    court: CourtScene
    pad: NotRequired[PadScene]
    missed: NotRequired[str]


def tennis_instruction(card: Scorecard, *, points_only: bool) -> TennisInstruction:
    """With `points_only` the players say who took each point, and tap in no shot."""
    duty, game, rally, _ = card.position
    is_untold = points_only and duty is Duty.PLAY
    prompt, buttons = _points_only(card) if is_untold else _duty(card)
    scene: TennisInstruction = {
        "game": "tennis",
        "setting": court_setting(rally),
        "court": _court(card, is_untold=is_untold),
        "draws": " ".join(_draws(card, is_untold=is_untold)),
        "prompt": prompt,
        "buttons": buttons,
    }
    if duty is Duty.PLAY and not points_only:
        # The pad leaves room only for what to do. "Why?" still acts out a return.
        scene["court"]["told"]["details"] = ""
        label, suits = say("{who's} shot", who=rally.player), needs_suits(card.setup.rules)
        scene["pad"] = {"label": label, "seat": game.turn, "suits": suits, "request": "call"}
    if duty is Duty.FAULT and rally.verdict:
        scene["missed"] = rule_tested(rally.verdict)
    return scene


def dispute_instruction(rally: Node) -> TennisInstruction:
    """Two shots on a court of their own. They change nothing in the game."""
    back = Action(label="Back to the game", request="back")
    words = Narration("Is it a return?", [])
    if verdict := rally.verdict:
        answer = "Yes, {shot} returns {table}." if verdict.is_return else "No, {shot} is a fault."
        headline = say(answer, shot=verdict.second, table=verdict.first)
        words = Narration(headline, [verdict.explanation], verdict)
    court: CourtScene = {**court_scene(rally, (), words), "awaited": ""}
    for shot in filter(None, court["shots"]):
        shot["spoken"] = ""  # Its end of the court has its name.
    scene: TennisInstruction = {
        "game": "tennis",
        "setting": court_setting(rally, near=1),
        "court": court,
        "draws": "",
        "prompt": "",
        "buttons": [{**back, "look": "primary"}, Action(label="Ask again", request="dispute")],
    }
    if not verdict:
        label, suits = DISPUTED[rally.step], needs_suits(rally.setup.rules)
        scene["pad"] = {"label": label, "seat": rally.step, "suits": suits, "request": "dispute"}
        scene["prompt"] = f"Tap in {_ASKED[rally.step]}, and press Play."
        scene["buttons"] = [_PLAY, back]
    return scene


def tennis_frames(card: Scorecard) -> list[RallyFrame]:
    """The game so far, to step through."""
    frames: list[RallyFrame] = []
    for each in card.line():
        if each.step and each.move.action in ("next", "coin"):
            continue
        number = sum(each.parent.score) + 1 if each.step else 0
        frame: RallyFrame = {
            "roundNumber": number,
            "round": f"Round {number}",
            "line": {"who": "", "what": "", "why": ""},
            "court": _court(each, is_untold=False),
        }
        if each.step:
            who, action, rally = (
                each.setup.players[each.move.seat],
                each.move.action,
                each.position.rally,
            )
            said = {"let": "{who:calls|call} a let", "concede": "{who:concedes|concede}"}
            what = say(said.get(action, "{who:takes|take} the point"), who=who)
            frame["line"] = (
                move_line(rally, rally.verdict)
                if action == "play"
                else {"who": who, "what": what, "why": ""}
            )
            if each.score != each.parent.score:
                frame["outcome"] = say("{who} won", who=each.setup.players[_winner(each)])
        frames.append(frame)
    return frames


def _winner(card: Scorecard) -> int:
    """Of the round that has just ended."""
    return int(card.score[1] > card.parent.score[1])


def _court(card: Scorecard, *, is_untold: bool) -> CourtScene:
    duty, game, rally, is_counted = card.position
    is_counted &= not is_untold
    court = court_scene(
        rally.at(0) if is_untold else rally, (), _narration(card, is_untold=is_untold)
    )
    has_server = duty not in (Duty.DEAL, Duty.COIN)
    court["step"] = card.step
    court["piles"] = {
        "deck": len(game.deck) if is_counted else None,
        "discards": len(game.discards) if is_counted else None,
        "score": game.score,
        "server": rally.at(0).position.server if has_server else None,
    }
    if is_counted and duty is not Duty.FAULT:
        first, second = (HandScene(count=len(hand), cards=[], fresh=[]) for hand in game.hands)
        court["hands"] = first, second
    if duty is not Duty.PLAY or is_untold:
        court["awaited"] = ""
    if duty in (Duty.DRAW, Duty.OVER):
        winner = _winner(card)
        cheer = "{who} {who:wins|win}!" if duty is Duty.OVER else "{who} {who:scores|score}!"
        court["told"]["cheer"] = say(cheer, who=card.setup.players[winner])
        if rally.turn is not None:  # No winning shot was told, so its half has the cheer.
            court |= {"shots": (None, None), "by": 1 - winner}
    return court


def _narration(card: Scorecard, *, is_untold: bool) -> Narration:
    duty, game, rally, _ = card.position
    names, rules = card.setup.players, card.setup.rules
    if duty is Duty.DEAL:
        aim = f"The first to {counted(rules.points_to_win, 'point')} wins."
        if due := rules.opening_discards:
            aim = f"Each of you then discards {spelled(due)}, face down. {aim}"
        deal = (
            f"Shuffle a deck of {len(DECK)}, and deal {counted(rules.opening_cards, 'card')} each."
        )
        return Narration(deal, [aim])
    if duty is Duty.COIN:
        return Narration("Flip a coin to pick the first server.", [])
    if duty in (Duty.DRAW, Duty.OVER):
        winner = _winner(card)
        prize = "the game" if duty is Duty.OVER else "the round"
        won = "{who} {who:wins|win} {prize}, and it is {score}."
        won = "{who} {who:wins|win} {prize} {score}!" if duty is Duty.OVER else won
        score = f"{game.score[winner]}–{game.score[1 - winner]}"
        conceded = say("{who} {who:concedes|concede}.", who=names[1 - winner])
        headline = say(won, who=names[winner], prize=prize, score=score)
        return Narration(
            f"{conceded} {headline}" if card.move.action == "concede" else headline, []
        )
    if card.move.action == "let":
        return Narration(say("{who} {who:calls|call} a let.", who=names[game.server]), [])
    if rally.step and not is_untold:
        return narrate_shot(rally)
    serves = say(
        "Round {n}: {who} {who:serves|serve}.", n=sum(game.score) + 1, who=names[game.server]
    )
    return Narration(serves, [])


def _duty(card: Scorecard) -> tuple[str, list[Action]]:
    duty, game, rally, is_counted = card.position
    names = card.setup.players
    tell = partial(say, who=names[game.turn])
    if duty is Duty.DEAL:
        return "", dealing_buttons()
    if duty is Duty.COIN:
        servers = (calling(say("{who} {who:serves|serve}", who=names[s]), "coin", s) for s in SEATS)
        return "Who won the toss?", [*servers, Action(label="Flip it for us", request="flip")]
    if duty is Duty.FAULT:
        back = Action(label="Take it back", look="primary", request="undo")
        choice = "{who} {who:takes|take} those cards back, to try again or to concede."
        return tell(choice), [back, calling("Concede", "concede")]
    if duty is Duty.DRAW:
        return "", [calling("Next round", "next", primary=True)]
    if duty is Duty.OVER:
        return "", ending_buttons()
    prompt = "Tap in {who's} return, or press Concede." if rally.step else "Tap in {who's} serve."
    if is_counted and not game.hands[game.turn]:
        prompt = "{who} {who:has|have} no cards to play."
    elif card.move.action == "coin":
        prompt = "Tap in {who's} serve, and press Play. Or press Points only, to skip the shots."
    return tell(prompt), [
        _PLAY,
        _offered(card, "Call a let", "let"),
        _offered(card, "Concede", "concede"),
    ]


def _offered(card: Scorecard, label: str, action: str) -> Action:
    """It keeps its place while the rules do not allow it."""
    return {**calling(label, action), "off": action not in card.allowed}


def _points_only(card: Scorecard) -> tuple[str, list[Action]]:
    rules = card.setup.rules
    earned = "as many cards as it held"
    if isinstance(rules.shot_draws, int):
        earned = counted(rules.shot_draws, "card")
    points = (
        calling(say("Point to {who}", who=name), "point", seat, primary=True)
        for seat, name in enumerate(card.setup.players)
    )
    prompt = (
        f"Play it out: each shot draws {earned}. If the deck runs out, shuffle the discards into "
        "a new one. Who took the point?"
    )
    return prompt, [*points, _offered(card, "Call a let", "let"), DISPUTE]


def _draws(card: Scorecard, *, is_untold: bool) -> list[str]:
    """What the last call has the players do with their cards, in order."""
    duty, game, _, is_counted = card.position
    action = card.move.action if card.step else ""
    if action not in ("play", "let", "concede", "point") or duty in (Duty.FAULT, Duty.OVER):
        return []
    if is_untold and action == "play":
        return []
    before, rules, said = card.parent.position.game, card.setup.rules, []
    if card.parent.position.duty is Duty.FAULT:
        said.append("Pick the fault up again.")
    if duty is Duty.DRAW and (before.phase is Phase.RETURN or action == "point"):
        said.append("Discard the last shot.")
    elif before.table and not sum(game.score) and card.position.rally.step == 2:
        said.append("Discard each shot that is returned.")
    if game.shuffles > before.shuffles:
        said.append("The deck is too short: shuffle the discards, and put them under it.")
    first = _winner(card) if duty is Duty.DRAW else card.move.seat
    for seat in (first,) if action == "play" else (first, 1 - first):
        cards = counted(card.draws(seat), "card")
        said.append(
            say("{who} {who:draws|draw} {cards}.", who=card.setup.players[seat], cards=cards)
        )
    if due := discards_due(game.phase, game.drawn, rules):
        discard = "{who} {who:discards|discard} {due} of those, face down."
        said.append(say(discard, who=card.setup.players[game.turn], due=spelled(due)))
    if not is_counted and rules.hand_limit:
        said.append(f"No draw takes a hand past {rules.hand_limit}.")
    return said
