"""A real JupyterLab on loopback, and notebooks in it to drive."""

import itertools
import json
import os
import secrets
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager
from pathlib import Path

import nbformat
from playwright.sync_api import expect

PATIENCE_MS = 90_000
SETTINGS = {
    "@jupyterlab/apputils-extension:notification": {"fetchNews": "false", "checkForUpdates": False},
    # Lab otherwise leaves cells that are off screen out of the page.
    "@jupyterlab/notebook-extension:tracker": {"windowingMode": "none"},
    "@jupyterlab/docmanager-extension:plugin": {"autosave": False},
}
_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))
_KERNEL = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def throwaway_environment(home):
    """Keeps a test's Jupyter away from the user's own settings."""
    for plugin, values in SETTINGS.items():
        package, name = plugin.split(":")
        file = home / "settings" / package / f"{name}.jupyterlab-settings"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps(values))
    folders = {
        "JUPYTER_CONFIG_DIR": "config",
        "JUPYTER_DATA_DIR": "data",
        "JUPYTER_RUNTIME_DIR": "runtime",
        "JUPYTERLAB_SETTINGS_DIR": "settings",
        "JUPYTERLAB_WORKSPACES_DIR": "workspaces",
        "IPYTHONDIR": "ipython",
    }
    ours = {name: str(home / folder) for name, folder in folders.items()}
    paths = filter(None, [str(Path(__file__).with_name("left_out")), os.environ.get("PYTHONPATH")])
    return os.environ | ours | {"PYTHONPATH": os.pathsep.join(paths)}


@contextmanager
def serving(command, url, home, variables=(), **options):
    """Run a server until `url` answers, and stop it afterwards."""
    log = home / "server.log"
    with log.open("w") as output:
        env = throwaway_environment(home) | dict(variables)
        server = subprocess.Popen(command, env=env, stdout=output, stderr=output, **options)
    try:
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while True:
            try:
                _DIRECT.open(url, timeout=PATIENCE_MS / 1000).close()
                break
            except OSError:
                if server.poll() is not None or time.monotonic() > deadline:
                    raise RuntimeError(log.read_text()) from None
                time.sleep(0.2)
        yield server
    finally:
        server.terminate()
        try:
            server.wait(30)
        except subprocess.TimeoutExpired:
            server.kill()


def server_options(port, token):
    return [
        "--no-browser",
        "--allow-root",
        "--ip=127.0.0.1",
        "--RoomSettings.address=127.0.0.1",
        f"--port={port}",
        "--ServerApp.port_retries=0",
        f"--IdentityProvider.token={token}",
        "--LabApp.expose_app_in_browser=True",
        "--LabApp.extension_manager=readonly",
        "--LanguageServerManager.autodetect=False",
    ]


class Lab:
    """A running JupyterLab whose files are in `folder`."""

    def __init__(self, url, token, folder):
        self.url, self.token, self.folder = url, token, folder
        self._names = itertools.count()

    @classmethod
    @contextmanager
    def start(cls, home, python=sys.executable):
        folder, port, token = home / "notebooks", free_port(), secrets.token_hex(16)
        folder.mkdir(exist_ok=True)
        url = f"http://127.0.0.1:{port}"
        command = [python, "-m", "jupyterlab", *server_options(port, token)]
        with serving(command, f"{url}/api/status?token={token}", home, cwd=folder) as server:
            lab = cls(url, token, folder)
            lab.pid = server.pid
            yield lab

    def ask(self, method, path):
        """A request to the server's API, of which no page is told."""
        request = urllib.request.Request(f"{self.url}/api/{path}?token={self.token}", method=method)
        with _DIRECT.open(request, timeout=PATIENCE_MS / 1000) as answer:
            return json.loads(answer.read() or "null")

    def open(self, page, file_name=None):
        """Open a notebook in `folder`, or a new empty one, and wait for its kernel."""
        number = next(self._names)
        if file_name is None:
            file_name = f"scratch-{number}.ipynb"
            kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
            empty = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell()], metadata=kernel)
            nbformat.write(empty, self.folder / file_name)
        page.goto(f"{self.url}/lab/workspaces/w{number}/tree/{file_name}?token={self.token}")
        notebook = Notebook(page)
        notebook.wait_for_kernel()
        page.evaluate("window.jupyterapp.shell.collapseLeft()")
        return notebook


class Notebook:
    """The notebook that is open in a page."""

    def __init__(self, page):
        self.page = page

    def wait_for_kernel(self):
        ready = f"{_KERNEL}?.connectionStatus === 'connected' && {_KERNEL}.status === 'idle'"
        self.page.wait_for_function(ready, timeout=PATIENCE_MS)

    def command(self, name, **arguments):
        script = "async ([name, args]) => { await window.jupyterapp.commands.execute(name, args) }"
        self.page.evaluate(script, [name, arguments])

    def run(self, *cells):
        """Replace the notebook's cells with these and run them. `cw` and the games are imported."""
        self.python("import cardwidgets as cw\nfrom cardwidgets import fourcard, tennis")
        self.page.evaluate(
            """(sources) => {
                const model = window.jupyterapp.shell.currentWidget.model.sharedModel;
                const old = model.cells.length;
                model.insertCells(old, sources.map((source) => ({ cell_type: "code", source })));
                model.deleteCellRange(0, old);
            }""",
            list(cells),
        )
        self.run_all()

    def run_all(self):
        self.command("notebook:run-all-cells")
        errors = self.page.locator('[data-mime-type="application/vnd.jupyter.stderr"]')
        for text in errors.all_inner_texts():
            assert "Traceback" not in text, text

    def show(self, *cells):
        """`run`, and give the first widget."""
        self.run(*cells)
        expect(self.widgets.first).to_be_visible()
        return self.widgets.first

    @property
    def widgets(self):
        return self.page.locator(".jp-Notebook .cardwidgets")

    def python(self, code):
        """Run code in the kernel, outside any cell, and give what it printed."""
        printed, error = self.page.evaluate(
            f"""async (code) => {{
                const future = {_KERNEL}.requestExecute({{ code, store_history: false }});
                let printed = "";
                future.onIOPub = ({{ content }}) => {{ printed += content.text ?? ""; }};
                const {{ content }} = await future.done;
                return [printed, content.traceback?.join("\\n")];
            }}""",
            code,
        )
        assert not error, error
        return printed.strip()

    def start(self, code):
        """Set the kernel to work, and do not wait for it."""
        self.page.evaluate(f"(code) => void {_KERNEL}.requestExecute({{ code }})", code)

    def wait_until(self, condition):
        """Wait for a Python expression to be true: a widget's messages may still be under way."""
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while self.python(f"print(bool({condition}))") != "True":
            assert time.monotonic() < deadline, condition
            self.page.wait_for_timeout(50)

    def theme(self, name):
        """`Light` or `Dark`."""
        self.command("apputils:change-theme", theme=f"JupyterLab {name}")
        expect(self.page.locator("body")).to_have_attribute(
            "data-jp-theme-name", f"JupyterLab {name}"
        )
        expect(self.page.locator("#jupyterlab-splash")).to_have_count(0)

    def reload(self):
        self.command("docmanager:save")
        self.page.reload()
        self.wait_for_kernel()

    def restart_kernel(self):
        self.page.evaluate("window.jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
        self.wait_for_kernel()

    def shut_down(self):
        self.page.evaluate("window.jupyterapp.shell.currentWidget.sessionContext.shutdown()")


def screenshot(widget, path):
    """Save a picture of a widget, once its cards have come to rest."""
    widget.screenshot(path=Path(path), animations="disabled")
