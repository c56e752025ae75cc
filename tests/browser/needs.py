"""Programs that some tests need, and a clean copy of the repository to give them."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def need(program):
    """Skip without `program`, but never in CI."""
    if shutil.which(program) is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{program} is not installed.")


def run(*command, **options):
    """Run a command that must succeed, and give what it printed."""
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, f"{command}\n{done.stdout[-3000:]}\n{done.stderr[-3000:]}"
    return done.stdout


def copy_repository(target):
    """What a clone would hold, edits that are not yet committed included."""
    ignored = [line.rstrip("/") for line in (ROOT / ".gitignore").read_text().split()]
    anywhere = shutil.ignore_patterns(".git", *ignored)

    def left_out(folder, names):
        at_top = {name for name in names if Path(folder) == ROOT and f"/{name}" in ignored}
        return anywhere(folder, names) | at_top

    return shutil.copytree(ROOT, target, ignore=left_out, dirs_exist_ok=True)
