"""Python for the browser: Pyodide, with just the packages that the lessons need.

All of them are in Pyodide's lock file and load as it starts, so no lesson installs anything.
"""

import gzip
import hashlib
import io
import json
import shutil
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path
from typing import Any

from jupyterlite_pyodide_kernel.constants import PYODIDE_PYTHON_VERSION, PYODIDE_VERSION
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from cardwidgets.publish.site.tools import npm_files, pip_wheels, run
from cardwidgets.publish.site.wheels import Files, Wheel, own_wheel, unzipped, zipped

_HERE = Path(__file__).parent
_INTERPRETER = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")
# nginx gives ".mjs" a type that browsers refuse, and school filters refuse archives by their names.
_SERVED_AS = {".mjs": ".js", ".whl": ".packed", ".zip": ".packed"}
_KERNEL = "jupyterlite-pyodide-kernel"
# The wheels that hold the page's extensions, and those that hold nothing for Python.
EXTENSIONS = (_KERNEL, "anywidget", "jupyterlab-widgets")
_PAGE_ONLY = (_KERNEL, "jupyterlab-widgets", "widgetsnbextension")
_KERNEL_WHEELS = ("ipykernel", "piplite", "pyodide_kernel")
_BROWSER = {
    "extra": "",
    "sys_platform": "emscripten",
    "platform_system": "Emscripten",
    "python_version": PYODIDE_PYTHON_VERSION,
}


@dataclass(frozen=True)
class Runtime:
    """Pyodide's folder, the options that start it, and the wheels with the page's extensions.

    `for_widgets` has the size of each file that the widgets need with no notebook, by name.
    """

    folder: Path
    options: dict[str, Any]
    extensions: list[Path]
    for_widgets: dict[str, int]


def build_runtime(work: Path) -> Runtime:
    """Download, trim and precompile everything that a kernel loads."""
    pyodide = npm_files("pyodide", PYODIDE_VERSION, work)
    lock = json.loads(pyodide["pyodide-lock.json"])
    versions = versions_of(
        ["micropip", "ipython", "comm", *_needs("cardwidgets")], lock["packages"]
    )
    versions |= {name: metadata.version(name) for name in EXTENSIONS}
    downloaded = pip_wheels(versions, PYODIDE_PYTHON_VERSION, work)

    wheels = [Wheel.read(path) for name, path in downloaded.items() if name not in _PAGE_ONLY]
    wheels += [*_kernel_wheels(downloaded[_KERNEL], work), own_wheel()]
    # The kernel insists on a package of this name. See `kernel_start.py`.
    wheels.append(Wheel.make("jedi", "0", {}))

    folder = work / "pyodide"
    folder.mkdir()
    for name in _INTERPRETER:
        (folder / name).write_bytes(pyodide[name])
    packages = _write_packages(folder, wheels, lock["info"])
    start = f"/lib/python{PYODIDE_PYTHON_VERSION}/site-packages/cardwidgets/publish/site"
    options = {"packages": packages, "env": {"PYTHONSTARTUP": f"{start}/kernel_start.py"}}

    compiled = _precompile(folder, options, work)
    for wheel in wheels:
        wheel.files = _with_bytecode(wheel.files, compiled)
    library = _with_bytecode(unzipped(io.BytesIO(pyodide["python_stdlib.zip"])), compiled)
    (folder / "python_stdlib.zip").write_bytes(zipped(library))
    _write_packages(folder, wheels, lock["info"])
    # Many web hosts do not compress WebAssembly. start.js unpacks this.
    (folder / "pyodide.asm.wasm").unlink()
    packed = gzip.compress(pyodide["pyodide.asm.wasm"], mtime=0)
    (folder / "pyodide.asm.wasm.packed").write_bytes(packed)
    shutil.copyfile(_HERE / "start.js", folder / "start.js")
    # See `serving.py` for how they do without IPython.
    alone = lock["packages"] | {"ipython": {"version": "", "depends": []}}
    names = versions_of(["cardwidgets"], alone).keys() - {"ipython"}
    files = [wheel.file_name for wheel in wheels if canonicalize_name(wheel.name) in names]
    files += [path.name for path in folder.glob("pyodide[.-]*")] + ["python_stdlib.zip"]
    served = {
        path.name: path.rename(path.with_suffix(_SERVED_AS.get(path.suffix, path.suffix)))
        for path in sorted(folder.iterdir())
    }
    sizes = {served[name].name: served[name].stat().st_size for name in sorted(files)}
    return Runtime(folder, options, [downloaded[name] for name in EXTENSIONS], sizes)


def _needs(name: str) -> list[str]:
    requirements = map(Requirement, metadata.requires(name) or [])
    return [r.name for r in requirements if r.marker is None or r.marker.evaluate(_BROWSER)]


def versions_of(names: Iterable[str], locked: Mapping[str, Any]) -> dict[str, str]:
    """These and all that they need, at Pyodide's own version, or else at the one installed here."""
    versions: dict[str, str] = {}
    waiting = list(names)
    while waiting:
        name = canonicalize_name(waiting.pop())
        if name not in versions and name not in _PAGE_ONLY:
            versions[name] = locked[name]["version"] if name in locked else metadata.version(name)
            waiting += locked[name]["depends"] if name in locked else _needs(name)
    return versions


def _kernel_wheels(kernel: Path, work: Path) -> Iterator[Wheel]:
    """The kernel's Python half comes as wheels inside its own."""
    for path, content in unzipped(kernel).items():
        inner = work / Path(path).name
        if inner.suffix == ".whl" and inner.name.startswith(_KERNEL_WHEELS):
            inner.write_bytes(content)
            yield Wheel.read(inner)


def _write_packages(folder: Path, wheels: Iterable[Wheel], info: object) -> list[str]:
    """Write the wheels and a lock file of just those, and give their names."""
    packages: dict[str, object] = {}
    for wheel in sorted(wheels, key=lambda wheel: wheel.name):
        path, name = wheel.write(folder), canonicalize_name(wheel.name)
        packages[name] = {
            "name": name,
            "version": wheel.version,
            "file_name": path.name,
            "sha256": hashlib.sha256(path.read_bytes()).hexdigest(),
            "package_type": "package",
            "install_dir": "site",
            "imports": [],
            "depends": [],
        }
    (folder / "pyodide-lock.json").write_text(json.dumps({"info": info, "packages": packages}))
    return list(packages)


def _precompile(folder: Path, options: Mapping[str, Any], work: Path) -> Files:
    """Bytecode for what a kernel imports, by source path. Compiling is most of a kernel's start.

    Only Pyodide's own Python can make it, so that runs here under Node.
    """
    output = work / "bytecode.zip"
    arguments = (_HERE / "precompile.mjs", folder, json.dumps(options), output)
    run("start the browser's Python under Node.js 20 or newer", "node", *arguments, folder=work)
    return unzipped(output)


def _with_bytecode(files: Files, compiled: Files) -> Files:
    """Bytecode in place of source. Our own source stays too, for tracebacks and the curious."""
    tag = f"cpython-{PYODIDE_PYTHON_VERSION.replace('.', '')}"
    result = dict(files)
    for name in files.keys() & compiled.keys():
        folder, _, module = name.removesuffix(".py").rpartition("/")
        if name.startswith("cardwidgets/"):
            result[f"{folder}/__pycache__/{module}.{tag}.pyc"] = compiled[name]
        else:
            del result[name]
            result[f"{name}c"] = compiled[name]
    return result
