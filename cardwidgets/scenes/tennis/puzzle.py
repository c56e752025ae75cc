"""What a puzzle shows: the court with every card face up, the aim, and how the try is going."""

from typing import TypedDict

from cardwidgets.core.words import plural, spelled
from cardwidgets.scenes.shared.cats import cat_scene
from cardwidgets.scenes.shared.words import Statement
from cardwidgets.scenes.tennis.coaching import CoachNote, note
from cardwidgets.scenes.tennis.court import (
    CourtScene,
    CourtSetting,
    TurnScene,
    court_scene,
    court_setting,
    turn_scene,
)
from cardwidgets.scenes.tennis.narration import Narration, narrate, narrate_shot
from cardwidgets.scenes.tennis.table import ChoiceScene
from cardwidgets.tennis.play.tree import Node
from cardwidgets.tennis.puzzles.playing import Stage, Umpire
from cardwidgets.tennis.puzzles.puzzle import PLAYERS, aim, to_draw
from cardwidgets.tennis.rules.cards import in_deck_order, spell
from cardwidgets.tennis.rules.shots import Shot

_ORDINALS = ("first", "second", "third")


class NextDraws(TypedDict):
    """Cards that are still to be drawn, and by whom."""

    label: str
    cards: str


class PuzzleScene(TypedDict):
    """`draws` are Shadow's and then yours, or one list for both. The `main` button has words."""

    court: CourtScene
    stage: Stage
    aim: Statement
    draws: list[NextDraws]
    prompt: str
    main: str
    turn: TurnScene | None
    chosen: list[str]
    choice: ChoiceScene | None
    hints: int
    note: CoachNote | None


def puzzle_setting(umpire: Umpire) -> CourtSetting:
    """You at the near end, and Shadow at the far one."""
    return {**court_setting(umpire.start), "cat": cat_scene(PLAYERS[1])}


def puzzle_scene(umpire: Umpire, node: Node) -> PuzzleScene:
    """The end of a line, with no cards chosen and no hint."""
    puzzle, stage, left = umpire.puzzle, umpire.stage(node), umpire.shots_left(node)
    drawn = sum(len(each.drawn(each.move.seat)) for each in node.line(1))
    draws = to_draw(puzzle, drawn) if stage in (Stage.YOUR_TURN, Stage.THEIR_TURN) else []
    scene: PuzzleScene = {
        "court": _court(node, _words(umpire, node, stage)),
        "stage": stage,
        "aim": {
            "headline": f"Win within {puzzle.shots} {plural(puzzle.shots, 'shot')}",
            "details": f"{left} left",
        },
        "draws": [{"label": label, "cards": spell(cards)} for label, cards in draws],
        "prompt": "",
        "main": "Play",
        "turn": None,
        "chosen": [],
        "choice": None,
        "hints": 0,
        "note": None,
    }
    court, table = scene["court"], node.position.table
    if stage is Stage.YOUR_TURN:
        later = "Choose your last shot." if left == 1 else "Choose your next shot."
        scene["prompt"] = later if node.step else f"Choose cards to return {table}."
        scene["turn"] = {**turn_scene(node), "calls": []}
    elif stage is Stage.THEIR_TURN:
        scene["main"] = "Their turn"
    elif stage is Stage.SOLVED:
        scene["main"] = "Play it again"
        scene["note"] = note(f"{puzzle.idea.name}.", puzzle.idea.sentence, "right")
        court["shots"] = court["shots"][0], None
        court["told"] |= {"cheer": "Solved!", "moods": ("happy", "sad")}
    else:
        scene["main"], scene["note"] = "Try again", _failure(umpire, node)
        court["told"]["moods"] = "sad", "happy"
    return scene


def solution_scenes(umpire: Umpire) -> list[PuzzleScene]:
    """A winning line to step through, for a page that has no Python to play against."""
    scenes = [puzzle_scene(umpire, node) for node in umpire.solution().line()]
    for scene in scenes:
        scene |= {"turn": None, "prompt": "", "main": "Next shot"}
    scenes[0] |= {
        "prompt": "Work it out, and then check.",
        "main": "Show the solution",
    }
    scenes[-1]["main"] = "Back to the start"
    scenes[-1]["court"]["told"]["cheer"] = "You win!"
    return scenes


def hint_note(umpire: Umpire, node: Node, shot: Shot | None, hints: int) -> CoachNote:
    """First the idea, and then the `shot` that wins, if any still does."""
    if shot is None:
        return note("No shot wins in time from here.", "Press Undo, and try another.", "wrong")
    if hints > 1:
        return note(f"Play {shot}.", "It wins in time, whatever Shadow does.")
    if not node.step:
        return note("Hint:", umpire.puzzle.idea.hint)
    return note("Hint:", f"You can still win. Look for a {spelled(len(shot))}-card shot.")


def _words(umpire: Umpire, node: Node, stage: Stage) -> Narration:
    if not node.step:
        return Narration(aim(umpire.puzzle.shots), ["You win when Shadow cannot return your shot."])
    if stage is Stage.SOLVED:
        return Narration(f"Shadow cannot return {node.position.table}, so you win the round!", [])
    # What is drawn after your last shot comes too late to matter.
    is_late = stage is Stage.FAILED or not umpire.shots_left(node)
    return narrate_shot(node) if is_late else narrate(node)


def _court(node: Node, words: Narration) -> CourtScene:
    """The score and the piles play no part."""
    court = court_scene(node, (0, 1), words)
    del court["piles"]
    for hand, cards in zip(court["hands"], node.position.hands, strict=True):
        hand["cards"] = [str(card) for card in in_deck_order(cards)]
    return court


def _failure(umpire: Umpire, node: Node) -> CoachNote:
    why = "You are out of shots."
    if umpire.shots_left(node):
        why = f"Nothing in your hand returns {node.position.table}."
    wrong = umpire.first_wrong(node)
    if wrong is None or umpire.puzzle.shots == 1:
        return note(why, "Look for a shot that Shadow cannot return.", "wrong")
    which = _ORDINALS[wrong.step // 2]
    return note(why, f"The win got away with your {which} shot, {wrong.position.table}.", "wrong")
