"""Playing at a `TennisTable` with no browser."""

from tests.widgets.views import ask, seen


def scene(table, place="game", view="ours"):
    return seen(table, "_tables", view)[place]


def hand(table, place="game"):
    """The cards that face up at the near end."""
    shown = scene(table, place)
    return shown["court"]["hands"][shown["setting"]["near"]]["cards"]


def headline(table, place="game"):
    return scene(table, place)["court"]["told"]["headline"]


def record(table, name="main"):
    return table._work["files"][name]


def do(table, request, **arguments):
    if request == "uncover":
        arguments.setdefault("view", "ours")
    return ask(table, request, table="game", **arguments)


def follow_the_coach(table):
    task = scene(table)["task"]
    if task["kind"] in ("bot", "cover"):
        return do(table, {"bot": "reply", "cover": "uncover"}[task["kind"]])
    do(table, "hint")
    do(table, "hint")
    return do(table, "move", action=scene(table)["task"]["advised"], cards=scene(table)["chosen"])
