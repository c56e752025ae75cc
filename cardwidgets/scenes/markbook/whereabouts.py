"""Where a file goes when it is dropped on a widget: to wherever this Python is running."""

import os
import sys

# Binder is a JupyterHub too, so it comes first.
_SERVERS = {
    "BINDER_LAUNCH_HOST": "Binder's computer, over the internet",
    "BINDER_SERVICE_HOST": "Binder's computer, over the internet",
    "COLAB_RELEASE_TAG": "Google Colab's computer, over the internet",
    "JUPYTERHUB_USER": "the JupyterHub server that runs this notebook",
}


def where_files_go() -> str:
    """A sentence that is true on this host. A plain Jupyter may be on this device, or far away."""
    if sys.platform == "emscripten":
        return "They are read inside this browser, and are sent nowhere."
    known = (words for variable, words in _SERVERS.items() if os.environ.get(variable))
    server = next(known, "whichever computer runs this notebook")
    return f"They are sent, with the names in them, to {server}."
