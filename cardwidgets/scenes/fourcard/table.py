"""The table: the round in play, and what the people at it must do next."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from cardwidgets.core.trials import percent
from cardwidgets.core.words import YOU, listed
from cardwidgets.fourcard import Card, Choice, Deck, Game, Phase, View
from cardwidgets.fourcard.coach import is_last_round
from cardwidgets.fourcard.rules.explanations import OUTCOME_NAMES
from cardwidgets.fourcard.rules.notation import worded_numbers
from cardwidgets.scenes.fourcard.frames import FourCardFrame, frames, rounds_so_far
from cardwidgets.scenes.shared.cats import CatScene
from cardwidgets.scenes.shared.covers import CoverScene, cover_scene


class PickTask(TypedDict):
    """These seats are to pick."""

    kind: Literal["pick"]
    seats: list[int]
    prompt: str


class ChoiceTask(TypedDict):
    """A wild to declare, or `cards` to choose the last of. A secret one has a `cover`."""

    kind: Literal["declare", "last"]
    seat: int
    cover: CoverScene | None
    prompt: str
    shapes: list[str]
    numbers: list[int]
    cards: list[str]


class OtherTask(TypedDict):
    """The other player is to choose, on their own device."""

    kind: Literal["wait"]
    prompt: str


class EndTask(TypedDict):
    """A round has been scored."""

    kind: Literal["next", "over"]


class WorthRow(TypedDict):
    """Declarations that come to the same thing."""

    cards: list[str]
    cells: list[str]


class WorthScene(TypedDict, total=False):
    """Empty until it is asked for."""

    rows: list[WorthRow]
    note: str


Task = PickTask | ChoiceTask | OtherTask | EndTask


class FourCardTableScene(TypedDict):
    """`frames` is the round so far. Those from `start` on are new, and are played in turn.

    The `near` seat is at the bottom.
    """

    frames: list[FourCardFrame]
    start: int
    task: Task
    sheet: list[tuple[int, int]]
    worth: WorthScene
    cat: CatScene | None
    canUndo: bool
    printed: str
    near: NotRequired[Literal[0, 1]]


def round_on_table(game: Game, *, lingering: bool) -> list[FourCardFrame]:
    """`lingering` keeps the round that has just ended on the table, until the next is asked for."""
    played = rounds_so_far(game)[-2 if lingering else -1]
    shown = frames(played)
    if not played.firsts:
        for seat, place in played.places.items():
            shown[0]["seats"][seat]["played"] = [{"place": place, "card": ""}]
    return shown


def task_scene(game: Game, seats: list[int], *, covered: bool) -> Task:
    """What the people in `seats` must do."""
    if not seats:
        return {"kind": "over" if game.is_over else "next"}
    view, deck = game.view(seats[0]), game.rules.deck
    if view.phase is Phase.PICK:
        who = listed(view.players[seat] for seat in seats)
        how = "pick a card" if len(seats) == 1 else "pick a card each"
        prompt = _addressed(who, f"{how}. Drag it to the middle, or just tap it.")
        return {"kind": "pick", "seats": seats, "prompt": prompt}
    declaring = view.phase is Phase.DECLARE
    order = "choose which card you will turn up last."
    if declaring:
        order = f"say what your {view.firsts[view.seat].kind} is."
    return {
        "kind": "declare" if declaring else "last",
        "seat": view.seat,
        "cover": cover_scene(view.players[view.seat]) if covered else None,
        "prompt": _addressed(view.players[view.seat], order),
        "shapes": list(deck.shapes),
        "numbers": list(deck.numbers),
        "cards": [] if covered else [str(card) for card in view.hand],
    }


def _addressed(name: str, order: str) -> str:
    return f"Now {order}" if name == YOU else f"{name}, {order}"


def worth_scene(view: View) -> WorthScene:
    """What each declaration is worth. Those that come to the same thing share a row."""
    alike: dict[object, list[Choice]] = {}
    for choice in view.choices():
        alike.setdefault(tuple(choice.odds.results.items()), []).append(choice)
    groups = sorted(alike.values(), key=lambda group: group[0].theirs - group[0].ours)
    rows: list[WorthRow] = []
    # Any earlier, or against a wild, the chance of winning depends on what someone will choose.
    other_is_wild = view.firsts[1 - view.seat].is_wild
    exact = is_last_round(view) and not other_is_wild
    for group in groups:
        choice, cards = group[0], [choice.card for choice in group]
        outcomes = listed((OUTCOME_NAMES[o].lower() for o in choice.odds.outcomes), "or")
        figures = [f"{round(float(points), 2):g}" for points in (choice.ours, choice.theirs)]
        cells = [_described(cards, view.rules.deck), outcomes, *figures]
        if exact:
            cells.append(_last_chances(view, choice))
        rows.append({"cards": [str(card) for card in cards], "cells": cells})
    note = "Points are averages, counted from the cards that nobody has seen."
    if other_is_wild:
        note += " The other wild is taken to be the highest number, on any shape."
    return {"rows": rows, "note": note}


def _last_chances(view: View, choice: Choice) -> str:
    """`6%, and 13% to draw`, when this round ends the game."""
    leads = [
        (view.lead + points[view.seat] - points[1 - view.seat], chance)
        for points, chance in choice.odds.points.items()
    ]
    wins = percent(float(sum(chance for lead, chance in leads if lead > 0)))
    draws = float(sum(chance for lead, chance in leads if lead == 0))
    return f"{wins}, and {percent(draws)} to draw" if draws else wins


def _described(cards: Sequence[Card], deck: Deck) -> str:
    """`circle 4`, or `square or x, any number`."""
    by_shape: dict[str, tuple[int, ...]] = {}
    for card in cards:
        by_shape[card.shape] = (*by_shape.get(card.shape, ()), card.number)
    parts = []
    for numbers in dict.fromkeys(by_shape.values()):
        shapes = [shape for shape, held in by_shape.items() if held == numbers]
        every_shape = len(shapes) == len(deck.shapes) > 1
        which = "any shape" if every_shape else listed(shapes, "or")
        every_number = len(numbers) == len(deck.numbers) > 1
        how_high = "any number" if every_number else worded_numbers(numbers, "or")
        parts.append(f"{which}{'' if len(shapes) == 1 and not every_number else ','} {how_high}")
    return "; ".join(parts)
