"""Binder's build without Docker: the Dockerfile that repo2docker writes, followed in a folder.

The steps that run as root set up Ubuntu, and are left out. One of them installs the base
environment, which comes here from the same lock file.
"""

import contextlib
import os
import re
import secrets
import shlex
import shutil
import subprocess
import sys
import threading
from pathlib import Path
from string import Template

import psutil

from tests.browser.lab import Lab, free_port, server_options, serving
from tests.browser.needs import run

_NOT_FOUND = re.compile(r"/([^/\s]+?\.(?:conda|tar\.bz2)) \(status 40[34]\)")


def dockerfile(repository):
    """Its instructions, each as a word and the rest."""
    text = run(sys.executable, "-m", "repo2docker", "--no-build", ".", cwd=repository)
    lines = (line.strip() for line in text.replace("\\\n", " ").splitlines())
    return [tuple(line.split(None, 1)) for line in lines if line and not line.startswith("#")]


def lock_file(repository):
    """The pinned conda-forge packages that repo2docker picks for this repository."""
    from repo2docker.buildpacks import PythonBuildPack
    from repo2docker.utils import get_platform

    with contextlib.chdir(repository):
        pack = PythonBuildPack("ubuntu")
        pack.platform = get_platform()
        files = pack.get_build_script_files()
    name = next(source for source, target in files.items() if target.endswith("environment.lock"))
    return Path(sys.modules["repo2docker.buildpacks"].__file__).parent / name


class Image:
    """What Binder would build from `repository`, under `root`."""

    def __init__(self, repository, root):
        self.root, self.home, self.from_pypi = root, root / "jovyan", []
        self.home.mkdir()
        mine = ("JUPYTER", "IPYTHON", "PYTHON", "VIRTUAL_ENV", "CONDA")
        self.env = {name: value for name, value in os.environ.items() if not name.startswith(mine)}
        self.env |= {"NB_USER": "jovyan", "HOME": str(self.home), "REPO_DIR": str(self.home)}
        self.env.setdefault("XDG_CONFIG_HOME", str(Path.home() / ".config"))  # pip's own settings.
        assert not (repository / "binder" / "apt.txt").exists(), "This cannot rehearse apt.txt."
        user = "root"
        for word, rest in dockerfile(repository):
            if word == "ENV":
                self._set(rest)
            elif word == "USER":
                user = rest
            elif word == "COPY" and rest.split()[-2].startswith("src/"):
                source, target = rest.split()[-2:]
                self._copy(repository / source.removeprefix("src/"), Path(self._expand(target)))
            elif word == "RUN" and "install-base-env" in rest:
                self._install_base(lock_file(repository))
            elif word == "RUN" and user != "root":
                run("bash", "-c", rest, cwd=self.home, env=self.env)

    @property
    def prefix(self):
        return Path(self.env["NB_PYTHON_PREFIX"])

    def _expand(self, text):
        return Template(text).safe_substitute(self.env)

    def _set(self, assignments):
        for name, value in (pair.split("=", 1) for pair in shlex.split(assignments)):
            if name == "APP_BASE":
                self.env[name] = f"{self.root}{value}"
            elif name not in ("HOME", "LC_ALL", "LANG", "LANGUAGE"):
                self.env[name] = self._expand(value)

    def _copy(self, source, target):
        target.parent.mkdir(parents=True, exist_ok=True)
        if source.is_dir():
            shutil.copytree(source, target, dirs_exist_ok=True)
        else:
            shutil.copy(source, target)

    def _install_base(self, lock):
        """A mirror may lack a pinned build. That version then comes from PyPI."""
        lines, trimmed = lock.read_text().splitlines(), self.root / "environment.lock"
        create = ["micromamba", "create", "--yes", "--no-pyc", "-p", self.prefix, "--file", trimmed]
        while True:
            trimmed.write_text("\n".join(lines))
            done = subprocess.run(create, capture_output=True, text=True, errors="replace")
            if done.returncode == 0:
                break
            missing = set(_NOT_FOUND.findall(done.stdout + done.stderr))
            left = [line for line in lines if not any(f"/{name}" in line for name in missing)]
            assert left != lines, done.stdout[-2000:] + done.stderr[-2000:]
            lines = left
            self.from_pypi += ["==".join(name.rsplit("-", 2)[:2]) for name in missing]
            shutil.rmtree(self.prefix, ignore_errors=True)
        if self.from_pypi:
            pip = [self.prefix / "bin" / "python", "-m", "pip", "install", "--no-compile"]
            run(*pip, "--no-deps", *self.from_pypi)

    @contextlib.contextmanager
    def launched(self, logs):
        """JupyterLab as a hub starts it: under a user's own path, and told to open on /lab."""
        port, token = free_port(), secrets.token_hex(16)
        url = f"http://127.0.0.1:{port}/user/jovyan"
        hub = ["--ServerApp.base_url=/user/jovyan/", "--ServerApp.default_url=/lab/"]
        start = [self.env["R2D_ENTRYPOINT"]] if "R2D_ENTRYPOINT" in self.env else []
        command = [*start, self.prefix / "bin" / "jupyter-lab", *hub, *server_options(port, token)]
        names = ("PATH", "HOME", "REPO_DIR", "NB_PYTHON_PREFIX", "PYTHONUNBUFFERED")
        clean = ["env", "-i", "LANG=C.UTF-8", *(f"{name}={self.env[name]}" for name in names)]
        clean += [
            "BINDER_LAUNCH_HOST=https://mybinder.org/",
            "JUPYTERHUB_SERVICE_PREFIX=/user/jovyan/",
        ]
        status = f"{url}/api/status?token={token}"
        with serving([*clean, *command], status, logs, cwd=self.home) as server:
            lab = Lab(url, token, self.home)
            lab.pid = server.pid
            yield lab


@contextlib.contextmanager
def memory_samples(pid):
    """The megabytes that a process and all below it hold, twice a second.

    This is PSS, which counts a shared page once, as a container's limit does. Unlike RSS it does
    not charge every kernel for the same Python.
    """
    samples, done = [], threading.Event()

    def held(process):
        with contextlib.suppress(psutil.Error):
            return process.memory_full_info().pss
        return 0

    def watch():
        top = psutil.Process(pid)
        while not done.wait(0.5):
            samples.append(sum(map(held, [top, *top.children(recursive=True)])) / 1e6)

    watcher = threading.Thread(target=watch)
    watcher.start()
    try:
        yield samples
    finally:
        done.set()
        watcher.join()
