"""What the site's kernel runs as it starts, while the learner reads the top of the lesson."""

from typing import Any


def _prepare() -> None:
    import importlib
    import sys

    shell: Any = sys.modules["IPython"].get_ipython()
    # Tab completion works without jedi, which is a large download and slow to start.
    shell.Completer.use_jedi = False
    # tqdm draws a widget only if it finds this section. Otherwise it prints in red.
    shell.config.IPKernelApp.name = "pyodide"
    importlib.import_module("cardwidgets.widgets.shot_comparer")


if __name__ == "__main__":
    _prepare()
    del _prepare, Any  # This runs in the learner's namespace.
