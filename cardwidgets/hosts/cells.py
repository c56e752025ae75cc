"""Which cell made a widget, so that the next one from that cell can offer its work back."""

import hashlib
import os
from collections import Counter
from contextvars import ContextVar
from functools import lru_cache
from typing import Any

from IPython.core.getipython import get_ipython

# What stands for the cell on the site's front page, which has none.
site_place = ContextVar("site_place", default="")


def running_request() -> dict[str, Any]:
    """The message that the kernel is answering. It is empty where there is no kernel."""
    kernel = getattr(get_ipython(), "kernel", None)
    return (kernel and kernel.get_parent()) or {}


def cell_keys(kind: str) -> list[str]:
    """Keys for a new widget of this `kind`. Two widgets that share any are from the same cell.

    A cell that is edited keeps its id, and one that is typed again keeps its text.
    """
    run = running_request()
    if "code" not in run.get("content", {}):
        return [site_place.get() or kind]
    made = _made_in(run["header"]["msg_id"])
    made[kind] += 1
    text = os.environ.get("JPY_SESSION_NAME", "") + run["content"]["code"].strip()
    marks = filter(None, [text, run.get("metadata", {}).get("cellId")])
    return [f"{kind} {made[kind]} {hashlib.sha256(m.encode()).hexdigest()[:16]}" for m in marks]


@lru_cache(maxsize=1)
def _made_in(_run: str) -> Counter[str]:
    """How many widgets of each kind this run of a cell has made."""
    return Counter()
