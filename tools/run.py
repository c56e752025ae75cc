"""Runs the project's chores, after installing what each needs into .venv. It needs only Python.

python3 tools/run.py lab      JupyterLab, with the first lesson open
python3 tools/run.py test     the tests; other words go to pytest
python3 tools/run.py quick    the quick tests, and a few in a browser
python3 tools/run.py colab    the widgets' tests and a round trip, on the versions that Colab has
python3 tools/run.py newest   the tests that need no browser, on the newest Python
python3 tools/run.py lint     linters, type checkers, layers and the checks for stale files
python3 tools/run.py types    the TypeScript types of the scenes, from Python's
python3 tools/run.py docs     the manual, as a site in build/manual
python3 tools/run.py bench    the benchmarks, or those named
python3 tools/run.py fuzz     the fuzzers, or those named
python3 tools/run.py pictures the screenshots in docs/pictures
"""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / "python"
TESTED = "constraints.txt"
BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
# In the order collected, the slowest files (the hosts') start first.
IN_PARALLEL = ["-n", "2", "--dist", "loadfile", "--no-loadscope-reorder"]


def run(*command: str | Path, folder: Path = ROOT) -> None:
    """Run a command with .venv first on the PATH, and stop if it fails."""
    path = f"{PROGRAMS}{os.pathsep}{os.environ.get('PATH', '')}"
    if code := subprocess.call(command, cwd=folder, env=os.environ | {"PATH": path}):
        sys.exit(code)


def once(name: str, sources: list[str], *command: str | Path) -> None:
    """Run an install, unless it has already succeeded for this version of the files `sources`."""
    stamp = VENV / f"installed-{name}"
    version = hashlib.sha256(b"".join((ROOT / file).read_bytes() for file in sources)).hexdigest()
    if not stamp.exists() or stamp.read_text() != version:
        print(f"Installing what {name} needs...", flush=True)
        run(*command)
        stamp.write_text(version)


def works(*command: str | Path) -> bool:
    try:
        return subprocess.run(command, capture_output=True, check=False).returncode == 0
    except OSError:
        return False


def installer() -> list[str | Path]:
    """The command that installs into .venv, which is mended first if need be."""
    if not works(PYTHON, "--version"):  # There is none yet, or its Python has gone.
        run(sys.executable, "-m", "venv", "--clear", VENV)
    if uv := shutil.which("uv"):
        return [uv, "pip", "install", "-q", "--python", VENV, "--reinstall-package=cardwidgets"]
    # uv leaves pip out, and so does a `venv` that failed or was stopped.
    if not (works(PYTHON, "-c", "import pip") or works(PYTHON, "-m", "ensurepip")):
        sys.exit(
            ".venv has no pip, and its Python cannot add it. Install python3-venv (on Debian or "
            "Ubuntu) or uv, and run this again."
        )
    return [PYTHON, "-m", "pip", "install", "-q"]


def install(extra: str) -> None:
    """The project and one of its extras."""
    # Even an editable install takes a copy of the Jupyter extension.
    sources = ["pyproject.toml", TESTED, "cardwidgets/frontend/bundles/extension/package.json"]
    once(extra, sources, *installer(), "-c", TESTED, "-e", f".[{extra}]")


def other_python(name: str, python: str, *packages: str) -> Path:
    """A new environment in build/, with `python` from conda-forge, and `packages`."""
    folder = ROOT / "build" / name
    micromamba = shutil.which("micromamba") or sys.exit("Another Python needs micromamba.")
    shutil.rmtree(folder, ignore_errors=True)
    run(micromamba, "create", "-qy", "-p", folder, "-c", "conda-forge", python, "uv")
    run(folder / "bin" / "uv", "pip", "install", "-q", "--python", folder, *packages)
    run(folder / "bin" / "python", "--version")
    return folder / "bin" / "python"


def install_node_packages() -> str | None:
    """The front end's tools, if npm is here. Gives npm's path."""
    npm = shutil.which("npm")
    if npm:
        if not (ROOT / "node_modules").exists():
            (VENV / "installed-npm").unlink(missing_ok=True)
        once("npm", ["package-lock.json"], npm, "ci", "--no-audit", "--no-fund")
    return npm


def lab(words: list[str]) -> None:
    install("lab")
    run(PYTHON, "-m", "cardwidgets", "lab", *words, folder=Path.cwd())


def test(words: list[str]) -> None:
    install("test")
    install_node_packages()
    if not any(map(shutil.which, BROWSERS)) and "CARDWIDGETS_BROWSER" not in os.environ:
        # If this fails, the browser tests skip and say why.
        subprocess.call([PYTHON, "-m", "playwright", "install", "chromium"])
    run(PYTHON, "-m", "pytest", *(words or IN_PARALLEL))


def quick(words: list[str]) -> None:
    test([*IN_PARALLEL, "-m", "not slow", *words])


def colab(words: list[str]) -> None:
    """The install fails if the project would replace anything that Colab has."""
    testing = ["hypothesis", "playwright", "pytest", "pytest-timeout"]
    python = other_python("colab", "python=3.13", "-r", "tests/colab.txt", "-e", ".", *testing)
    run(
        python, "-m", "pytest", *(words or ["tests/widgets", "tests/browser/on_colabs_versions.py"])
    )


def newest(words: list[str]) -> None:
    VENV.mkdir(exist_ok=True)  # It holds the note of what npm has installed.
    install_node_packages()
    python = other_python("newest", "python", "-e", ".[test]")
    run(python, "-m", "pytest", *(words or ["-n", "2", "--ignore=tests/browser"]))


def lint(_words: list[str]) -> None:
    install("lint")
    npm = install_node_packages() or sys.exit("Checking the front end needs Node.js and npm.")
    run(PYTHON, "-m", "ruff", "check")
    run(PYTHON, "-m", "ruff", "format", "--check")
    run(PYTHON, "-m", "mypy")
    run(PROGRAMS / "lint-imports")
    run(PYTHON, "-m", "tools.scene_types", "--check")
    run(npm, "run", "check")


def types(_words: list[str]) -> None:
    install("lint")
    install_node_packages()
    run(PYTHON, "-m", "tools.scene_types")


def docs(words: list[str]) -> None:
    install("docs")
    run(PYTHON, "-m", "mkdocs", *(words or ["build", "--strict"]))


def bench(words: list[str]) -> None:
    install("bench")
    run(PYTHON, "-m", "benchmarks", *words)


def fuzz(words: list[str]) -> None:
    install("fuzz")
    run(PYTHON, "-m", "tools.fuzz", *words)


def pictures(_words: list[str]) -> None:
    install("test")
    run(PYTHON, "-m", "tools.pictures")


if __name__ == "__main__":
    every = (lab, test, quick, colab, newest, lint, types, docs, bench, fuzz, pictures)
    chores = {chore.__name__: chore for chore in every}
    if sys.version_info < (3, 11):  # noqa: UP036 - This runs before anything checks the version.
        sys.exit("cardwidgets needs Python 3.11 or newer.")
    if len(sys.argv) < 2 or sys.argv[1] not in chores:
        sys.exit(__doc__)
    try:
        chores[sys.argv[1]](sys.argv[2:])
    except KeyboardInterrupt:
        sys.exit(130)
