"""The programs that a build runs. pip and npm do all the downloading, with their own settings."""

import re
import shutil
import subprocess
import sys
import tarfile
from collections.abc import Mapping
from pathlib import Path

from packaging.utils import parse_wheel_filename

from cardwidgets.core.errors import CardError

_COMPLAINT = re.compile(r"error", re.IGNORECASE)
_ONLY_A_POINTER = re.compile(r"complete log|For help")


def run(job: str, program: str, *arguments: object, folder: Path) -> None:
    """Run a program. If it fails, refuse with the `job` that failed and the program's reason."""
    command = [shutil.which(program) or program, *map(str, arguments)]
    done = subprocess.run(
        command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, check=False
    )
    if done.returncode:
        lines = (done.stdout + done.stderr).decode(errors="replace").strip().splitlines()
        errors = [line for line in lines if _COMPLAINT.search(line[:80])]
        reasons = [line for line in errors if not _ONLY_A_POINTER.search(line)] or lines[-2:]
        reason = " ".join(line.strip()[:200] for line in reasons[:2])
        raise CardError(f"Could not {job}: {reason or f'exit status {done.returncode}.'}")


def npm_files(name: str, version: str, work: Path) -> dict[str, bytes]:
    """The files in an npm package, by their paths."""
    run(f"download {name} with npm", "npm", "pack", f"{name}@{version}", folder=work)
    with tarfile.open(work / f"{name.lstrip('@').replace('/', '-')}-{version}.tgz") as archive:
        files = ((member.name, archive.extractfile(member)) for member in archive)
        return {path.removeprefix("package/"): file.read() for path, file in files if file}


def pip_wheels(versions: Mapping[str, str], python: str, work: Path) -> dict[str, Path]:
    """The pure Python wheels of exactly these versions, by name."""
    pure = ["--only-binary=:all:", "--platform=any", "--abi=none", f"--python-version={python}"]
    pins = [f"{name}=={version}" for name, version in versions.items()]
    download = ["-m", "pip", "download", "--no-deps", "--dest=wheels", *pure, *pins]
    run("download the wheels with pip", sys.executable, *download, folder=work)
    return {parse_wheel_filename(path.name)[0]: path for path in (work / "wheels").glob("*.whl")}
