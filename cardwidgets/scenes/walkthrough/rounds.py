"""Rounds of 4 Card! as steps. Each way to declare the learner's wild is a line of its own."""

from typing import Literal, NotRequired, TypedDict

from cardwidgets.core import seeds
from cardwidgets.core.players import Players
from cardwidgets.fourcard.rules.cards import HAND_SIZE, Card
from cardwidgets.fourcard.rules.scoring import Points, ScoredRound, settle
from cardwidgets.scenes.fourcard.frames import FourCardFrame, cheer, round_frames
from cardwidgets.scenes.fourcard.table import ChoiceTask
from cardwidgets.scenes.shared.cats import CatScene, cat_scene
from cardwidgets.scenes.shared.words import Statement
from cardwidgets.scenes.walkthrough.paths import Link, straight
from cardwidgets.walkthrough.blocks.fourcard import Round, Rounds

_AFTER_DECLARING = 2  # The deal and the wild come first.


class RoundStep(TypedDict):
    """A frame of the block's `round`. The learner may have a card to `pick`, or one to `declare`.

    `declared` has the step that each declaration leads to, and the points that it ends in.
    """

    frame: FourCardFrame
    round: int
    count: int
    pick: NotRequired[str]
    declare: NotRequired[ChoiceTask]
    declared: NotRequired[dict[str, tuple[int, Points]]]


class RoundsScene(TypedDict):
    """What `frontend/walkthrough/Rounds.tsx` draws. `points` are those of each round as written.

    A whole game has `endings`: for a win by seat 0, a draw, and a win by seat 1. A declaration can
    change the totals, so those are the blanks `{first}` and `{second}`.
    """

    kind: Literal["fourcard"]
    points: list[Points]
    steps: list[RoundStep]
    cat: NotRequired[CatScene]
    endings: NotRequired[list[Statement]]


class RoundsPath:
    """Lays a `fourcard` block out."""

    def __init__(self, block: Rounds) -> None:
        laid = [_steps(each, each.scored, number) for number, each in enumerate(block.rounds)]
        self._steps = [step for steps in laid for step in steps]
        self.links: list[Link] = straight(len(self._steps))
        self.last = len(self._steps) - 1
        points = [each.scored.points for each in block.rounds]
        self.scene: RoundsScene = {"kind": "fourcard", "points": points, "steps": self._steps}
        if any(each.asked for each in block.rounds):
            self.scene["cat"] = cat_scene()
        if len(points) > 1 and len(points) == len(block.rules.deck) // (2 * HAND_SIZE):
            self.scene["endings"] = _endings(block.players)
        for link, step in zip(self.links, self._steps, strict=True):
            if "prediction" in step["frame"]:
                link["polls"] = True
        deal = 0
        for each, steps in zip(block.rounds, laid, strict=True):
            if each.asked:
                steps[0]["pick"] = each.caption or "Pick any one of your four cards."
                self.links[deal]["asks"] = True
            if each.asked and each.scored.sides[0][0].is_wild:
                self._declare(deal + 1, each, self.links[deal + len(steps) - 1]["next"])
            deal += len(steps)

    def _declare(self, at: int, written: Round, afterwards: int | None) -> None:
        step, deck = self._steps[at], written.scored.rules.deck
        self.links[at]["asks"] = True
        step["declare"] = {
            "kind": "declare",
            "seat": 0,
            "cover": None,
            "prompt": "Choose its shape and its number.",
            "shapes": list(deck.shapes),
            "numbers": list(deck.numbers),
            "cards": [],
        }
        step["declared"] = {}
        for face in deck.faces:
            scored = _declared(written.scored, face)
            if scored == written.scored:
                step["declared"][str(face)] = at + 1, scored.points
                continue
            step["declared"][str(face)], back = (len(self._steps), scored.points), at
            for each in _steps(written, scored, step["round"])[_AFTER_DECLARING:]:
                self._steps.append(each)
                self.links.append({"next": len(self._steps), "back": back})
                back = len(self._steps) - 1
            self.links[-1]["next"] = afterwards


def _endings(players: Players) -> list[Statement]:
    scores = "{first}–{second}", "{first}–{second}", "{second}–{first}"
    return [
        {
            "headline": cheer(totals, players),
            "details": f"The deck is used up, and it ends {score}.",
        }
        for totals, score in zip(((1, 0), (0, 0), (0, 1)), scores, strict=True)
    ]


def _steps(written: Round, scored: ScoredRound, number: int) -> list[RoundStep]:
    frames = round_frames(scored)
    for frame in frames if written.asked else ():
        frame.pop("prediction", None)
    if written.caption and written.asked:
        frames[0] |= {"headline": "", "reason": ""}
    elif written.caption:
        frames[-1]["caption"] = written.caption
    return [{"frame": frame, "round": number, "count": count} for count, frame in enumerate(frames)]


def _declared(written: ScoredRound, face: Card) -> ScoredRound:
    """The round with another declaration. An unwritten follow-up is dealt from the deck."""
    (wild, *ours), (other, *theirs) = written.sides
    if not ours:
        deck = written.rules.deck
        rest = [card for card in deck.cards if not card.is_wild and card != other] or deck.faces
        dealt = seeds.shuffled(rest, seeds.generator(str(other), "follow-up")) * 2 * HAND_SIZE
        ours, theirs = dealt[1:HAND_SIZE], dealt[HAND_SIZE + 1 : 2 * HAND_SIZE]
    return settle((wild.declared_as(face), *ours), (other, *theirs), written.rules, written.players)
