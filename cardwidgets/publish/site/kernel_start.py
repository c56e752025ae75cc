"""What the site's kernel runs as it starts, while the learner reads the top of the lesson."""

import contextlib
import json
from importlib import import_module
from typing import Any


def prepare() -> None:
    """Make this kernel behave as an installed one does, and load what a first cell needs."""
    shell = import_module("IPython").get_ipython()
    # Tab completion works without jedi, which is a large download and slow to start.
    shell.Completer.use_jedi = False
    # tqdm draws a widget only if it finds this section. Otherwise it prints in red.
    shell.config.IPKernelApp.name = "pyodide"
    _speak_json(import_module("pyodide_kernel.comm").Comm)
    import_module("cardwidgets.widgets.shot_comparer")


def _speak_json(comm: Any) -> None:
    """Pyodide sends `None` as `undefined`, which vanishes, and takes `null` as a thing of its own.

    Widgets are written for JSON, in which the two are the same.
    """
    parse, null = import_module("js").JSON.parse, import_module("pyodide.ffi").jsnull
    publish, handle = comm.publish_msg, comm.handle_msg

    def publish_json(self: Any, msg_type: str, data: Any = None, **rest: Any) -> None:
        with contextlib.suppress(TypeError, ValueError):  # What is not JSON goes as it is.
            data = parse(json.dumps(data or {}, allow_nan=False, default=list))
        publish(self, msg_type, data, **rest)

    def with_none(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: with_none(item) for key, item in value.items()}
        if isinstance(value, list):
            return [with_none(item) for item in value]
        return None if value is null else value

    comm.publish_msg = publish_json
    comm.handle_msg = lambda self, message: handle(self, with_none(message))


if __name__ == "__main__":
    # This file runs in the learner's namespace, so the work is done by a copy that is imported.
    import_module("cardwidgets.publish.site.kernel_start").prepare()
    del contextlib, json, import_module, Any, prepare, _speak_json
