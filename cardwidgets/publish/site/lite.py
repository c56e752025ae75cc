"""JupyterLite, set up for the lessons."""

import hashlib
import json
import shutil
import sys
from collections.abc import Mapping
from pathlib import Path

from cardwidgets.publish.lessons import lesson_paths
from cardwidgets.publish.site.added import Notebook
from cardwidgets.publish.site.runtime import Runtime
from cardwidgets.publish.site.tools import run

_OUR_EXTENSION = Path(__file__).parents[2] / "frontend" / "bundles" / "extension"
_KERNEL = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}
_SETTINGS = {
    # See frontend/extension/saving.ts.
    "@jupyter-widgets/jupyterlab-manager:plugin": {"saveState": True},
    # Each kernel is a whole Python in the learner's memory.
    "@jupyterlab/notebook-extension:tracker": {"kernelShutdown": True},
    "@jupyterlab/docmanager-extension:plugin": {"autosave": False},
    "@jupyterlab/statusbar-extension:plugin": {"visible": False},
    # As the front page does.
    "@jupyterlab/apputils-extension:themes": {"adaptive-theme": True},
}


def build_lite(work: Path, runtime: Runtime, added: Mapping[str, Notebook]) -> Path:
    """Build JupyterLite under `work`, with `added` beside the lessons, and give its folder."""
    source, site = work / "lite", work / "site"
    lessons = {path.name: json.loads(path.read_bytes()) for path in lesson_paths()}
    _write_notebooks(source / "files", {**lessons, **added})
    start = (runtime.folder / "start.js").read_bytes()  # A browser may hold an earlier one.
    kernel = {
        "pyodideUrl": f"./static/pyodide/start.js?v={hashlib.sha256(start).hexdigest()[:12]}",
        "disablePyPIFallback": True,
        "loadPyodideOptions": runtime.options,
    }
    page = {
        "appName": "cardwidgets",
        "faviconUrl": "./icon-120x120.png",
        "exposeAppInBrowser": True,
        "cardwidgetsSite": True,  # Turns on frontend/extension/lite.ts.
        # The address says what to open. Tabs from an earlier visit would each start a Python.
        "enableMemoryStorage": True,
        "workspacesStorageDrivers": ["memoryStorageDriver"],
        "settingsOverrides": _SETTINGS,
        "litePluginSettings": {"@jupyterlite/pyodide-kernel-extension:kernel": kernel},
    }
    build = {
        "apps": ["lab"],
        "ignore_contents": [],  # Or a teacher's "Untitled.ipynb" would be left out.
        "no_sourcemaps": True,
        "no_unused_shared_packages": True,
        # Whatever other extensions are installed here stay out.
        "ignore_sys_prefix": True,
        "federated_extensions": [str(each) for each in (*runtime.extensions, _OUR_EXTENSION)],
        "output_dir": str(site),
    }
    configs = {
        "jupyter-lite.json": {"jupyter-lite-schema-version": 0, "jupyter-config-data": page},
        "jupyter_lite_config.json": {"LiteBuildConfig": build},
    }
    for name, config in configs.items():
        (source / name).write_text(json.dumps(config), encoding="utf-8")
    run("build JupyterLite", sys.executable, "-m", "jupyterlite_core", "build", folder=source)
    shutil.copytree(runtime.folder, site / "static" / "pyodide")
    _add_scripts(site / "lab" / "index.html")
    _trim(site)
    return site


def _write_notebooks(folder: Path, notebooks: Mapping[str, Notebook]) -> None:
    folder.mkdir(parents=True)
    for name, notebook in notebooks.items():
        metadata = {**notebook["metadata"], "kernelspec": _KERNEL}
        text = json.dumps({**notebook, "metadata": metadata}, indent=1)
        (folder / name).write_text(text, encoding="utf-8")


def _add_scripts(page: Path) -> None:
    html = page.read_text(encoding="utf-8")
    for name, before in (("fresh.js", "<title>"), ("watch.js", "</body>")):
        script = Path(__file__).with_name(name).read_text(encoding="utf-8")
        html = html.replace(before, f"<script>{script}</script>{before}", 1)
    page.write_text(html, encoding="utf-8")


def _trim(site: Path) -> None:
    """Drop fonts in formats that no browser with WebAssembly asks for, and a 300 kB icon."""
    for font in (site / "build").glob("fa-*"):
        if font.suffix != ".woff2":
            font.unlink()
    (site / "lab" / "favicon.ico").unlink()
