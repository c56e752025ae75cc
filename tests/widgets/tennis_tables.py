"""Playing at a `TennisTable` with no browser."""

from tests.widgets.views import ask


def scene(table):
    return table._tables["game"]


def do(table, request, **arguments):
    return ask(table, request, table="game", **arguments)


def follow_the_coach(table):
    task = scene(table)["task"]
    if task["kind"] in ("bot", "cover"):
        return do(table, {"bot": "reply", "cover": "uncover"}[task["kind"]])
    do(table, "hint")
    do(table, "hint")
    return do(table, "move", action=scene(table)["task"]["advised"], cards=scene(table)["chosen"])
