"""A test that would wait for ever is ended, by a message that gives its line."""

import os
import subprocess
import sys

import pytest

from tests.browser.needs import ROOT

# The limit starts with the test, so that a slow start of the fixture is not taken for the hang.
IN_PLAYWRIGHT = """
from tests.browser.chromium import chromium, closed_page

@pytest.fixture
def stuck():
    with chromium(light=True) as browser, closed_page(browser) as page:
        yield lambda: page.evaluate("new Promise(() => {})")
"""
IN_NBCLIENT = """
import nbclient
from nbformat.v4 import new_code_cell, new_notebook

@pytest.fixture
def stuck():
    notebook = new_notebook(cells=[new_code_cell("import time; time.sleep(9999)")])
    client = nbclient.NotebookClient(notebook, shutdown_kernel="immediate")
    with client.setup_kernel():
        yield lambda: client.execute_cell(notebook.cells[0], 0)
"""
TEST = """
@pytest.mark.timeout(1, func_only=True)
def test_it(stuck):
    stuck()  # Here.
"""


@pytest.mark.parametrize("fixture", [IN_PLAYWRIGHT, IN_NBCLIENT], ids=["playwright", "nbclient"])
def test_a_stuck_test_is_ended_in_a_worker(browser, tmp_path, fixture):
    (tmp_path / "test_stuck.py").write_text(f"import pytest\n{fixture}{TEST}")
    options = ["-c", ROOT / "pyproject.toml", "--rootdir", tmp_path, "-n1", "--tb=short"]
    done = subprocess.run(
        [sys.executable, "-m", "pytest", *options, "test_stuck.py"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        capture_output=True,
        text=True,
    )
    for words in ("stuck()  # Here.", "Timeout (>1.0s)", "test_it is stuck.", "= 1 failed"):
        assert words in done.stdout, done.stdout + done.stderr
    assert "ERROR at teardown" not in done.stdout
