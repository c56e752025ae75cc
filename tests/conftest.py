import os
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

BROWSER_TESTS = Path(__file__).with_name("browser")

# Containers often set this, and each of a run's many kernels would then compile all it imports.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
sys.path.insert(0, str(BROWSER_TESTS / "left_out"))

# Seeded, so that a failure repeats, and with no clock, so that a busy machine does not cause one.
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A browser test is `slow`, and so no part of the quick run, unless it is marked `smoke`."""
    for item in items:
        if item.path.is_relative_to(BROWSER_TESTS) and not item.get_closest_marker("smoke"):
            item.add_marker("slow")
