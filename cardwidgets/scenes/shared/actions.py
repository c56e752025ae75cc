"""A widget's controls. `frontend/shared/shell/Bar.tsx` draws them, in one bar and one menu."""

from typing import Any, Literal, NotRequired, TypedDict

from cardwidgets.scenes.shared.words import Option


class WorkFile(TypedDict):
    """The `name` to save under, and which of the files of the widget's `work` it is."""

    name: str
    work: str


class Action(TypedDict):
    """One control, and what it does. All but a `request` work with no kernel.

    Attributes:
        look: A "tab" shows as pressed while what it `sets` holds.
        menu: Whether it stands in the menu. The bar has room for five.
        when: It is offered only while these traits have these values.
        needsPython: Whether an exported page leaves it out, as it does any `request`.
        request: It calls the widget's `_on_<request>`, with `arguments`.
        opens: It asks for a file, and adds that to the request as `data`.
        sets: It gives traits these values.
        toggles: It turns this trait on or off.
        chooses: It is a list of `options`, which sets this trait. With a request it fills in
            this argument instead, and starts at `chosen`.
        file: It downloads this.
        view: The view has a handler of this name, which carries it out or draws it.
    """

    label: str
    icon: NotRequired[str]
    look: NotRequired[Literal["primary", "tab"]]
    menu: NotRequired[bool]
    off: NotRequired[bool]
    when: NotRequired[dict[str, Any]]
    needsPython: NotRequired[bool]
    request: NotRequired[str]
    arguments: NotRequired[dict[str, Any]]
    opens: NotRequired[bool]
    sets: NotRequired[dict[str, Any]]
    toggles: NotRequired[str]
    chooses: NotRequired[str]
    options: NotRequired[list[Option]]
    chosen: NotRequired[str]
    file: NotRequired[WorkFile]
    view: NotRequired[str]


PRESENT = Action(label="Present", icon="present", view="present")
RULES = Action(label="Rules", icon="rules", view="rules")
PREVIOUS = Action(label="Previous", icon="previous", view="previous")
NEXT = Action(label="Next", icon="next", look="primary", view="next")
OPEN = Action(label="Open", menu=True, request="open", opens=True)
# For a view that makes and opens its own files, since it must do so with no kernel.
OWN_DOWNLOAD = Action(label="Download", menu=True, view="download")
OWN_OPEN = Action(label="Open", menu=True, view="open")
PREDICT = Action(label="Predict", icon="question", toggles="predict")
PREDICT_AFRESH: Action = {**PREDICT, "sets": {"_answers": {}, "_votes": {}}}
STEPPING = (
    PREVIOUS,
    NEXT,
    Action(label="First", icon="first", menu=True, view="first"),
    Action(label="Last", icon="last", menu=True, view="last"),
    Action(label="Autoplay", icon="play", menu=True, view="autoplay"),
    Action(label="Step", menu=True, view="slider"),
)
COPY_TEXT = Action(label="Copy as walkthrough", menu=True, view="copy")


def download(name: str, work: str = "main") -> Action:
    """Save one of the files of the widget's work."""
    return Action(label="Download", icon="download", menu=True, file={"name": name, "work": work})


def in_menu(action: Action) -> Action:
    """The same action, where the bar has no room for it."""
    return {**action, "menu": True}


def only_when(traits: dict[str, Any], *actions: Action) -> list[Action]:
    """These actions, offered only while the traits have these values."""
    return [{**action, "when": traits} for action in actions]
