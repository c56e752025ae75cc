"""A tennis script as steps: one for each move of each line, with the ways between them."""

from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import replace
from typing import Literal, NotRequired, TypedDict, cast

from cardwidgets.core.errors import CardError
from cardwidgets.core.players import SEATS
from cardwidgets.core.words import listed, say
from cardwidgets.scenes.shared.words import Statement
from cardwidgets.scenes.tennis.comparison import house_rules_reminder
from cardwidgets.scenes.tennis.narration import details_for
from cardwidgets.scenes.tennis.rally import LastShot, Piles, RallyFrame, game_frame, rally_frames
from cardwidgets.scenes.walkthrough import tries
from cardwidgets.scenes.walkthrough.effort import Effort
from cardwidgets.scenes.walkthrough.paths import Link
from cardwidgets.scenes.walkthrough.tries import MoveAsked, Try
from cardwidgets.tennis.play.game import Game
from cardwidgets.tennis.play.history import Action
from cardwidgets.tennis.play.rallies import Rally
from cardwidgets.tennis.rules.cards import CardsLike, spell
from cardwidgets.tennis.rules.shots import Shot
from cardwidgets.walkthrough.model import Script, SideLine, Step
from cardwidgets.walkthrough.moments import Moment
from cardwidgets.walkthrough.tries import Outcome, judge

_WHAT_IF = {
    Action.PLAY: "What if {who} {who:plays|play} {shot}?",
    Action.DISCARD: "What if {who} {who:discards|discard} {cards}?",
    Action.LET: "What if {who} {who:calls|call} a let?",
    Action.CONCEDE: "What if {who} {who:concedes|concede}?",
}


class WhatIf(TypedDict):
    """A side line on offer, and its first step."""

    label: str
    step: int


class ScriptStep(Statement):
    """The court after `count` moves. A hidden hand is a number. A side line `leaves` a step."""

    count: int
    last: LastShot
    hands: NotRequired[list[str | int]]
    fresh: NotRequired[tuple[int, int]]
    piles: NotRequired[Piles]
    asked: NotRequired[MoveAsked]
    whatIfs: NotRequired[list[WhatIf]]
    leaves: NotRequired[int]


class ScriptScene(TypedDict):
    """What `frontend/walkthrough/Script.tsx` draws. The learner is the `near` seat."""

    kind: Literal["tennis"]
    players: tuple[str, str]
    near: Literal[0, 1]
    pointsToWin: int
    houseRules: Statement | None
    steps: list[ScriptStep]


def actions_asked(steps: Sequence[Step]) -> Iterator[Action]:
    """What the learner is asked to do, or is foreseen to, side lines included."""
    for step in steps:
        if step.asked:
            yield step.move.action
            yield from (line.steps[0].move.action for line in step.side_lines)
        for line in step.side_lines:
            yield from actions_asked(line.steps)


class ScriptPath:
    """Lays a script out.

    Args:
        script: The block.
        known: The calls that the walkthrough has used so far. A beginner is offered no other.
        counts: Told of each `?` on the main line, and gives its place in the results.
        effort: What may be spent on working out tries beforehand.
        introduced: Whether prose comes before it.
    """

    def __init__(
        self,
        script: Script,
        known: Container[Action],
        counts: Callable[[Step], int],
        effort: Effort,
        *,
        introduced: bool,
    ) -> None:
        self._known, self._seats = known, SEATS if script.show_both else (script.learner,)
        self._effort = effort
        self.needs_python = False  # Whether some move has too many tries, whatever the effort.
        self._asked: dict[int, Step] = {}
        self._line_starts: dict[int, int] = {}
        self._rejoins: dict[int, int] = {}
        self.steps: list[ScriptStep] = []
        self.links: list[Link] = []
        self.by_line: dict[int, int] = {}  # The step that shows each move of the text.
        moves, opening = script.steps, None
        # The page opens where there is something to do, or at least something new to see.
        hurries = (len(moves) > 1 and moves[1].asked) or (script.continues and not introduced)
        if hurries and moves and not (moves[0].asked or moves[0].side_lines):
            opening, moves = moves[0], moves[1:]
        self.start = opening.after if opening else script.start
        self._add(self.start, _game_to(self.start), back=None, leaves=None)
        if not opening and (script.continues or (moves and moves[0].asked)):
            self.steps[0] |= {"headline": "", "details": ""}  # The prose sets the scene.
        self.last = len(moves)
        self._lay(0, moves, leaves=None)
        for at, move in enumerate(moves):
            if move.asked:
                self.links[at]["question"] = counts(move)
        origin = script.start.origin
        self.scene: ScriptScene = {
            "kind": "tennis",
            "players": origin.players,
            "near": 1 if script.learner else 0,
            "pointsToWin": origin.rules.points_to_win,
            "houseRules": house_rules_reminder(origin.rules),
            "steps": self.steps,
        }

    def tried(self, at: int, action: Action, cards: CardsLike) -> Try:
        """What becomes of a try at the step `at`."""
        if at not in self._asked:
            raise CardError("There is no move to make here.")
        move = self._asked[at]
        judgement = judge(move, action, cards)
        said = tries.try_scene(move, action, cards, judgement)
        if judgement.side_line:
            said["to"] = self._line_starts[id(judgement.side_line)]
        elif judgement.outcome is Outcome.WORKS:
            said["to"] = self._rejoins[at]
        elif judgement.outcome is Outcome.RIGHT:
            said["to"] = self.links[at]["next"] or 0
        return said

    def _add(self, moment: Moment, end: Game | None, back: int | None, leaves: int | None) -> int:
        """In a game, `end` is the moment's line, played at least this far."""
        frame = _rally_frame(moment) if end is None else game_frame(end, moment.count)
        step: ScriptStep = {
            "count": moment.count,
            "last": frame["last"],
            "headline": frame["headline"],
            "details": details_for(frame["details"], self._seats),
        }
        if caption := moment.move and moment.move.caption:
            step |= {"headline": "", "details": caption}
        if moment.position:
            hands = enumerate(moment.position.hands)
            step["hands"] = [spell(hand) if s in self._seats else len(hand) for s, hand in hands]
            step["fresh"], step["piles"] = frame["game"]["fresh"], frame["game"]["piles"]
        if leaves is not None:
            step["leaves"] = leaves
        return self._append(step, {"next": None, "back": back})

    def _append(self, step: ScriptStep, link: Link) -> int:
        self.steps.append(step)
        self.links.append(link)
        return len(self.steps) - 1

    def _lay(self, start: int, moves: Sequence[Step], leaves: int | None) -> int:
        """Add the moves that follow the step `start`, then their side lines. Gives the last."""
        places = [start]
        end = _game_to(moves[-1].after) if moves else None
        for move in moves:
            places.append(self._add(move.after, end, places[-1], leaves))
            self.links[places[-2]]["next"] = places[-1]
            self.by_line[move.line] = places[-2 if move.asked else -1]
        for at, move in zip(places, moves, strict=False):
            if move.asked:
                self._ask(at, move)
            elif move.side_lines:
                self.steps[at]["whatIfs"] = [
                    {"label": _what_if(line), "step": self._branch(at, line, at)}
                    for line in move.side_lines
                ]
        return places[-1]

    def _branch(self, at: int, line: SideLine, leads_to: int) -> int:
        moment = line.steps[0].after
        first = self._line_starts[id(line)] = self._add(moment, _game_to(moment), at, leads_to)
        self.by_line[line.steps[0].line] = first
        self.links[self._lay(first, line.steps[1:], leads_to)]["next"] = leads_to
        return first

    def _ask(self, at: int, move: Step) -> None:
        """Another right move leads back to the same court, where the written one is then made."""
        court = self.steps[at].copy()
        court |= {"headline": "", "details": tries.going_on(move.move)}
        self._rejoins[at] = self._append(court, {"next": self.links[at]["next"], "back": at})
        for line in move.side_lines:
            self._branch(at, line, at if line.poor else self._rejoins[at])
        calls = [
            call
            for call in (Action.LET, Action.CONCEDE)
            if call in self._known and judge(move, call).after
        ]
        self._asked[at], self.links[at]["asks"] = move, True
        asked = self.steps[at]["asked"] = tries.move_asked(move, calls)
        self.needs_python |= not asked["complete"]
        if asked["complete"]:
            asked["complete"] = self._effort.covers(2 ** len(tries.hand_of(move) or ()))
        if move.prompt and self.steps[at]["headline"]:  # Two explanations at once are too many.
            self.steps[at]["details"] = ""
        for key, action, cards in tries.choices_of(move, asked):
            asked["tries"][key] = self.tried(at, action, cards)


def _game_to(moment: Moment) -> Game | None:
    """A rally's frames need none of its past."""
    return cast(Game, moment.state) if moment.position else None


def _rally_frame(moment: Moment) -> RallyFrame:
    """It is made from the last two moves, since a script may go on after a fault."""
    rally = cast(Rally, moment.origin)
    moves = [each.move for each in (moment.previous, moment) if each and each.move]
    conceded = moment.turn is None
    shots = (*rally.shots, *(Shot(move.cards) for move in moves if move.cards))
    start = max(0, moment.count - 2)
    ours, theirs = rally.players
    frame = rally_frames(
        replace(
            rally,
            shots=shots[-1 if conceded else -2 :],
            conceded=conceded,
            captions=("", ""),
            players=(theirs, ours) if start % 2 else (ours, theirs),
        ),
        skipped=int(conceded or len(shots) > 1),
    )[-1]
    if start % 2:
        first, second = frame["last"]["shots"]
        frame["last"] |= {"shots": (second, first), "by": 1 - frame["last"]["by"]}
    return frame


def _what_if(line: SideLine) -> str:
    first = line.steps[0]
    seat, action, cards, _ = first.move
    who = first.before.origin.players[seat]
    return say(_WHAT_IF[action], who=who, shot=spell(cards), cards=listed(cards))
