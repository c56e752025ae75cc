"""Past a limit the refusal comes without doing the work, so it fits under a memory cap."""

import subprocess
import sys

import pytest

from benchmarks.refusals import PAST_THE_LIMITS

CAPPED = """
import resource
from benchmarks.refusals import refusals
resource.setrlimit(resource.RLIMIT_AS, (400_000_000, 400_000_000))
for _, message, _ in refusals():
    print(message)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces the cap.")
def test_each_limit_is_named_under_a_memory_cap(pytestconfig):
    command = [sys.executable, "-c", CAPPED]
    told = subprocess.check_output(command, cwd=pytestconfig.rootpath, text=True).splitlines()
    for (limit, _), message in zip(PAST_THE_LIMITS.values(), told, strict=True):
        assert limit in message


def test_the_games_import_no_jupyter():
    code = (
        "import sys, cardwidgets as cw; from cardwidgets import fourcard, quiz, tennis\n"
        "cw.loads(tennis.play_out(tennis.Game()).to_text()); fourcard.odds(); quiz.generate(3)\n"
        "print(*{'anywidget', 'ipywidgets', 'traitlets', 'IPython'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == ""
