"""Stands in for a view, so that a widget can be tested with no browser."""

import base64
import json
import zlib


def ask(widget, request, *, at=None, **arguments):
    """Send a request as a view would, and give the error that the widget shows, if any."""
    content = {"id": "test", "request": request, "arguments": arguments}
    receive(widget, "custom", content=content | {"at": widget._revision if at is None else at})
    return widget._problem


def receive(widget, method, **data):
    widget._handle_msg({"content": {"data": {"method": method, **data}}, "buffers": []})


def still(widget):
    """What shows where widgets cannot run: the HTML and the plain text."""
    data, _ = widget._repr_mimebundle_()
    return data["text/html"] + data["text/plain"]


def state_bytes(widget):
    return len(json.dumps(widget.get_state()).encode())


def seen(widget, trait, view="ours"):
    """A trait as one view has it: only the view that lifted a cover gets what was under it."""
    uncovered = widget._uncovered
    if uncovered and uncovered["view"] == view and trait in uncovered["traits"]:
        return uncovered["traits"][trait]
    return getattr(widget, trait)


def state_text(widget):
    """All that a saved notebook would hold, unpacked, but for the script and the styles.

    It leaves out the Rules button's examples too, which are the same in every game.
    """

    def unpacked(value):
        if "deflated" in value:
            return json.loads(zlib.decompress(base64.b64decode(value["deflated"]), -15))
        return value

    state = json.dumps(widget.get_state([*{*widget._own_traits()} - {"_rule_sheets"}]))
    return json.dumps(json.loads(state, object_hook=unpacked), ensure_ascii=False)
