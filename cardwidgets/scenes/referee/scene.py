"""What the referee shows in either game."""

from collections.abc import Mapping
from typing import Any, TypedDict

from cardwidgets.core.players import Players
from cardwidgets.scenes.fourcard.lab.forms import DeckForm, deck_form
from cardwidgets.scenes.shared.actions import Action
from cardwidgets.scenes.shared.rule_forms import RuleField, RuleValues, rule_fields, rule_values

GAMES = {"tennis": "Catgirl Tennis", "fourcard": "4 Card!"}


class Instruction(TypedDict):
    """What the players must do now, and the `buttons` by which they say that it is done."""

    prompt: str
    buttons: list[Action]


class RefereedGame(TypedDict):
    """One of the two games, as the form for a new game offers it."""

    value: str
    label: str
    rules: RuleValues
    ruleFields: list[RuleField]


class RefereeForm(TypedDict):
    """What the form for a new game starts with."""

    games: list[RefereedGame]
    names: Players
    deck: DeckForm


def referee_form(names: Players, rules: Mapping[str, Any]) -> RefereeForm:
    """`rules` has each game's, by its name."""
    games = [
        RefereedGame(
            value=game, label=GAMES[game], rules=rule_values(its), ruleFields=rule_fields(its)
        )
        for game, its in rules.items()
    ]
    return {"games": games, "names": names, "deck": deck_form(rules["fourcard"].deck)}


def calling(label: str, action: str, seat: int = 0, *, primary: bool = False) -> Action:
    """A button that makes a call."""
    button = Action(label=label, request="call", arguments={"action": action, "seat": seat})
    return {**button, "look": "primary"} if primary else button


def dealing_buttons() -> list[Action]:
    """What a game offers before it has begun."""
    return [calling("Done", "next", primary=True), Action(label="Names and rules", view="new")]


def ending_buttons() -> list[Action]:
    """What a finished game offers."""
    return [
        Action(label="Step through the game", look="primary", request="steps"),
        Action(label="Play again", request="again"),
    ]
