"""A 4 Card! scorecard: the cards that are up, and which one the players tap in next."""

from collections import Counter
from itertools import groupby
from typing import Literal

from cardwidgets.core.words import counted, say
from cardwidgets.fourcard.play.game import Game, Node
from cardwidgets.fourcard.play.scorecard import Scorecard
from cardwidgets.fourcard.rules.cards import HAND_SIZE, PLACES, Cards
from cardwidgets.fourcard.rules.scoring import Points
from cardwidgets.scenes.fourcard.frames import FourCardFrame, RoundSoFar, frames, with_cards_up
from cardwidgets.scenes.referee.scene import Instruction, calling, dealing_buttons, ending_buttons


class FourCardInstruction(Instruction):
    """Each of the `keys` and `wilds` makes the `call`. `sheet` has each round's points."""

    game: Literal["fourcard"]
    frame: FourCardFrame
    step: int
    keys: list[list[str]]
    wilds: list[str]
    call: str
    sheet: list[Points]


def fourcard_instruction(card: Scorecard) -> FourCardInstruction:
    """A card that the deck has no more of is questioned, but taken: theirs may be another deck."""
    so_far, (_, up, _, after) = _so_far(card), card.position
    frame, deck = frames(so_far)[-1], card.setup.rules.deck
    keys: Cards = ()
    prompt, call = "", "next"
    if after:
        buttons = [calling("Next round", call, primary=True)] if after.waiting else ending_buttons()
    elif not card.step:
        frame["headline"], buttons = f"Shuffle the deck of {len(deck)}.", dealing_buttons()
        frame["reason"] += " To see or change the deck's cards, press Names and rules."
    else:
        call, frame = card.awaited[0], with_cards_up(frame, so_far, up)
        prompt, buttons = _prompt(card), []
        keys = deck.faces if call == "declare" else deck.cards
        if len(up[0]) > 1:  # Its words about the first cards have been read.
            frame |= {"headline": "A follow-up.", "reason": "Only the last cards score."}
            frame.pop("source", None)
        elif card.move.action == "declare" == call or (not up[1] and (up[0] or not card.rounds)):
            frame["reason"] = ""
        elif not up[1] and not so_far.kept:
            frame["reason"] = "Put those eight away. Deal four each, face down, and don't look."
    return {
        "game": "fourcard",
        "frame": frame,
        "step": card.step,
        "prompt": f"{_doubt(card)} {prompt}".strip(),
        "buttons": buttons,
        "keys": _rows(keys),
        "wilds": [str(each) for each in dict.fromkeys(keys) if each.is_wild],
        "call": call,
        "sheet": [scored.points for scored in card.rounds],
    }


def fourcard_frames(card: Scorecard) -> list[FourCardFrame]:
    """The finished rounds, to step through."""
    ends = [each for each in card.line() if each.position.after] or [card.at(0)]
    return [frame for end in ends for frame in frames(_so_far(end))]


def _so_far(card: Scorecard) -> RoundSoFar:
    game, up, kept, after = card.position
    setup, number = card.setup, len(game.rounds) + 1
    so_far = RoundSoFar(setup.players, setup.rules, number, game.score, len(game.deck), kept)
    so_far.firsts = (up[0][0], up[1][0]) if up[1] else ()
    if after:
        so_far.scored = after.rounds[-1]
        so_far.ending = "" if after.waiting else Game._from_node(Node(setup, after)).summary
    return so_far


def _prompt(card: Scorecard) -> str:
    (call, seat), up = card.awaited, card.position.up
    who, turned = card.setup.players[seat], len(up[seat])
    if call == "declare":
        both = "Say them together. " if not seat and up[1][0].is_wild else ""
        words = both + "Tap what {who} {who:says|say} the {kind} is."
        return say(words, who=who, kind=up[seat][0].kind)
    if not turned:
        both = "" if seat else "Both turn one up together. "
        return say(both + "Tap {who's} card.", who=who)
    place = "last" if turned == HAND_SIZE - 1 else PLACES[turned]
    how = "Turn up the other three, one by one. "
    if card.setup.rules.look:
        how = "Look at your other three, secretly choose the last, and turn them up one by one. "
    return say((how if len(up[0]) == 1 else "") + "Tap {who's} {place} card.", who=who, place=place)


def _doubt(card: Scorecard) -> str:
    if not card.step or card.move.action != "card":
        return ""
    turned = Counter(each.move.cards for each in card.line(1) if each.move.action == "card")
    name = card.move.cards
    held = sum(str(each) == name for each in card.setup.rules.deck.cards)
    if turned[name] <= held:
        return ""
    only = "only " if held else ""
    return (
        f"The deck has {only}{counted(held, 'card')} like {name}. If that was a slip, press Undo."
    )


def _rows(cards: Cards) -> list[list[str]]:
    """A row for each shape."""
    plain = (each for each in dict.fromkeys(cards) if not each.is_wild)
    return [[*map(str, row)] for _, row in groupby(plain, lambda each: each.shape)]
