"""The one page that a learner's device loads. It asks for nothing but the room's socket."""

import gzip
import hashlib
import json
from base64 import b64encode
from functools import lru_cache
from typing import NamedTuple

from cardwidgets.room import limits
from cardwidgets.scenes.room.learner import MADE_UP, SENTENCES
from cardwidgets.widgets.pages import bare_page, bundle


class Page(NamedTuple):
    """`policy` lets only our own script run, since on Binder the page has Jupyter's origin."""

    plain: bytes
    zipped: bytes
    policy: str


@lru_cache(maxsize=1)
def learner_page(tag: str) -> Page:
    """A device keeps its secret under the room's `tag`, which does not lead to the room."""
    setup = {"tag": tag, "words": SENTENCES, "names": MADE_UP, "longest": limits.NAME_CHARACTERS}
    script = bundle("learner.js")
    body = (
        f"<style>{bundle('learner.css')}</style><noscript>The room needs JavaScript.</noscript>"
        f'<script type="application/json" id="setup">{json.dumps(setup)}</script>'
    )
    html = bare_page("Card games", body, script).encode()
    digest = b64encode(hashlib.sha256(script.encode()).digest()).decode()
    policy = (
        f"default-src 'none'; script-src 'sha256-{digest}'; style-src 'unsafe-inline'; "
        "img-src data:; connect-src 'self' ws: wss:; base-uri 'none'; form-action 'none'"
    )
    return Page(html, gzip.compress(html), policy)
