"""The package outside its checkout: installed from a built wheel, and from a git URL."""

import csv
import secrets
import shutil
import sys
import sysconfig
import venv
from pathlib import Path

import pytest
from playwright.sync_api import expect

import cardwidgets as cw
from tests.browser.checks import button, status
from tests.browser.lab import Notebook, free_port, server_options, serving
from tests.browser.needs import ROOT, copy_repository, run

_HOLD_A_PATH = ("cardwidgets", "cardwidgets.exe", "direct_url.json")


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """A new repository that holds what git would take of this checkout."""
    folder = copy_repository(tmp_path_factory.mktemp("repository"))
    author = ["-c", "user.name=test", "-c", "user.email=test@example.org"]
    for words in (["init", "-q"], ["add", "."], [*author, "commit", "-qm", "Everything"]):
        run("git", *words, cwd=folder)
    return folder


def install(source, folder):
    """The command, in a new environment that borrows this one's libraries but not the checkout."""
    venv.create(folder, symlinks=True)
    programs = Path(sysconfig.get_path("scripts", "venv", {"base": folder}))
    run(sys.executable, "-m", "pip", "--python", folder, "install", "-q", "--no-deps", source)
    libraries = Path(sysconfig.get_path("purelib", "venv", {"base": folder}))
    (libraries / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    servers = "etc/jupyter/jupyter_server_config.d"
    assert (folder / servers / "cardwidgets.json").exists()
    for shared in ("share/jupyter", "share/jupyter/labextensions", "etc/jupyter", servers):
        for theirs in (Path(sys.prefix) / shared).iterdir():
            if not (folder / shared / theirs.name).exists():
                (folder / shared / theirs.name).symlink_to(theirs)
    found = run(programs / "python", "-c", "import cardwidgets as c; print(c.__file__)", cwd=folder)
    assert Path(found.strip()).is_relative_to(folder)
    return programs / "cardwidgets"


@pytest.fixture(scope="module")
def command(repository, tmp_path_factory):
    """Installed from a wheel, which is built from the source archive."""
    folder = tmp_path_factory.mktemp("wheel")
    run(sys.executable, "-m", "build", "--outdir", folder, repository)
    return install(next(folder.glob("*.whl")), folder / "environment")


def files_of(command):
    """Each installed file's hash, but for those that hold a path of the installation."""
    (record,) = command.parents[1].rglob("cardwidgets-*.dist-info/RECORD")
    rows = csv.reader(record.read_text("utf-8").splitlines())
    hashes = {name: digest for name, digest, _ in rows}
    return hashes | {name: "" for name in hashes if Path(name).name in _HOLD_A_PATH}


def test_a_git_url_installs_the_same_files_as_the_wheel(command, repository, tmp_path):
    from_git = install(f"git+{repository.as_uri()}", tmp_path / "environment")
    assert files_of(from_git) == files_of(command)
    assert files_of(from_git)["cardwidgets/frontend/bundles/comparer.js"].startswith("sha256=")
    assert run(from_git, "compare", "K", "A", cwd=tmp_path).startswith("A beats K")


def test_every_command_works_once_installed(command, tmp_path, page):
    (tmp_path / "rally.txt").write_text("2, K, pass")
    assert run(command, "--version", cwd=tmp_path) == f"cardwidgets {cw.__version__}\n"
    assert run(command, "compare", "K", "A", cwd=tmp_path).startswith("A beats K")
    assert "Ben wins the round" in run(command, "show", "rally.txt", cwd=tmp_path)

    port, token = free_port(), secrets.token_hex(16)
    url = f"http://127.0.0.1:{port}/?token={token}"
    ready = f"http://127.0.0.1:{port}/api/status?token={token}"
    with serving([command, "lab", *server_options(port, token)], ready, tmp_path, cwd=tmp_path):
        shutil.rmtree(tmp_path / "settings")  # The command itself must keep the news away.
        page.goto(url)
        lesson = Notebook(page)
        lesson.wait_for_kernel()
        expect(page.get_by_role("heading", name="Start here")).to_be_visible()
        lesson.widgets.first.get_by_role("button", name="8 of diamonds").click()
        button(lesson.widgets.first, "Play").click()
        expect(status(lesson.widgets.first)).to_contain_text("Right!")
        guide = lesson.python("from cardwidgets import publish; print(publish.teachers_guide())")
        assert "The 45-minute lesson" in guide
        expect(page.locator("#filebrowser")).to_be_hidden()
        expect(page.get_by_text("Jupyter news")).to_have_count(0)
    copied = sorted(path.name for path in (tmp_path / "cardwidgets-lessons").glob("*.ipynb"))
    assert copied == sorted(path.name for path in (ROOT / "notebooks").glob("*.ipynb"))
