"""The static site against a plain JupyterLite build: size, download and the first widget.

Each is the median of three new browsers, which run lesson 00 from loopback.
"""

import hashlib
import json
import shutil
import sys
import tempfile
import time
from importlib import metadata
from pathlib import Path
from statistics import median

import psutil
from jupyterlite_pyodide_kernel.constants import PYODIDE_PYTHON_VERSION, PYODIDE_VERSION

from cardwidgets.publish.lessons import lesson_paths
from cardwidgets.publish.site import build_site
from cardwidgets.publish.site.runtime import EXTENSIONS, versions_of
from cardwidgets.publish.site.tools import npm_files, pip_wheels, run
from cardwidgets.publish.site.wheels import own_wheel
from tests.browser.chromium import chromium, closed_page
from tests.browser.hosts.learner import PANEL, showing
from tests.browser.hosts.static import hosting

VISITS = 3


def build_plain(work: Path) -> Path:
    """JupyterLite's own defaults, less source maps: whole wheels, and a cell that installs ours."""
    runtime, wheels, files = (work / name for name in ("static/pyodide", "pypi", "files"))
    for folder in (runtime, wheels, files):
        folder.mkdir(parents=True)
    for name, content in npm_files("pyodide", PYODIDE_VERSION, work).items():
        (runtime / name).write_bytes(content)
    lock = json.loads((runtime / "pyodide-lock.json").read_text())
    versions = versions_of(["micropip", "jedi", "cardwidgets"], lock["packages"])
    del versions["cardwidgets"]
    versions |= {name: metadata.version(name) for name in EXTENSIONS}
    downloaded = pip_wheels(versions, PYODIDE_PYTHON_VERSION, work)
    lock["packages"] = {name: entry for name, entry in lock["packages"].items() if name in versions}
    for name, wheel in downloaded.items():
        if entry := lock["packages"].get(name):
            entry["sha256"] = hashlib.sha256(wheel.read_bytes()).hexdigest()
            shutil.copy(wheel, runtime / entry["file_name"])
        elif name != "jupyterlite-pyodide-kernel":
            shutil.copy(wheel, wheels)
    (runtime / "pyodide-lock.json").write_text(json.dumps(lock))
    own_wheel().write(wheels)

    for path in lesson_paths():
        lesson = json.loads(path.read_bytes())
        first = next(cell for cell in lesson["cells"] if cell["cell_type"] == "code")
        first["source"] = ["%pip install -q cardwidgets\n", *first["source"]]
        (files / path.name).write_text(json.dumps(lesson))
    kernel = {"@jupyterlite/pyodide-kernel-extension:kernel": {"disablePyPIFallback": True}}
    page = {"exposeAppInBrowser": True, "litePluginSettings": kernel}
    (work / "jupyter-lite.json").write_text(json.dumps({"jupyter-config-data": page}))
    extensions = [str(downloaded[name]) for name in EXTENSIONS]
    build = {"no_sourcemaps": True, "ignore_sys_prefix": True, "federated_extensions": extensions}
    (work / "jupyter_lite_config.json").write_text(json.dumps({"LiteBuildConfig": build}))
    run("build JupyterLite", sys.executable, "-m", "jupyterlite_core", "build", folder=work)
    return work / "_output"


def browser_seconds() -> float:
    below = psutil.Process().children(recursive=True)
    return sum(sum(process.cpu_times()[:4]) for process in below)


def visit(site: Path) -> tuple[float, ...]:
    """A first visit: from the link to a widget, running the first cell as soon as it can run."""
    lesson = lesson_paths()[0].name
    with chromium() as browser, hosting(site) as host, closed_page(browser) as page:
        page.set_default_timeout(600_000)
        start, cpu = time.monotonic(), browser_seconds()
        page.goto(f"{host.url}lab/index.html?path={lesson}")
        # A plain build on a busy machine takes longer than a test would wait.
        kernel = f"{PANEL}?.sessionContext?.session?.kernel"
        page.wait_for_function(f"{kernel}?.status === 'idle'", polling=100)
        notebook = showing(page, lesson)
        notebook.run_all()
        notebook.widgets.first.wait_for()
        seconds = time.monotonic() - start, browser_seconds() - cpu
        return host.megabytes(), host.megabytes(gzipped=True), *seconds


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        work = Path(scratch)
        sites = {"plain": build_plain(work / "plain"), "ours": build_site(work / "ours")}
        # In turns, so that a busy machine slows both alike.
        rounds = [{name: visit(site) for name, site in sites.items()} for _ in range(VISITS)]
        columns = {
            name: [
                sum(path.stat().st_size for path in site.rglob("*") if path.is_file()) / 1e6,
                *map(median, zip(*(visits[name] for visits in rounds), strict=True)),
            ]
            for name, site in sites.items()
        }
    rows = ["On disk, MB", "Download, MB", "Download with gzip, MB", "First widget, s", "CPU, s"]
    print(f"{'':24}{'plain':>8}{'ours':>8}{'ratio':>8}")
    for row, plain, ours in zip(rows, columns["plain"], columns["ours"], strict=True):
        print(f"{row:24}{plain:8.1f}{ours:8.1f}{ours / plain:8.2f}")


if __name__ == "__main__":
    main()
