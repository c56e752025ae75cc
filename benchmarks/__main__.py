"""`python -m benchmarks [NAME ...]` runs the benchmarks, or those named."""

import os
import platform
import sys
from importlib import import_module

NAMES = (
    "engine",
    "refusals",
    "reading",
    "widgets",
    "opening",
    "waiting",
    "classes",
    "house_rules",
    "puzzles",
    "strength",
    "other_rules",
    "newcomers",
    "calibration",
    "site_start",
    "front_page",
    "cold_starts",
    "room",
)

if __name__ == "__main__":
    chosen = sys.argv[1:] or NAMES
    if not set(chosen) <= set(NAMES):
        sys.exit(f"The benchmarks are {', '.join(NAMES)}.")
    print(f"Python {platform.python_version()}, {os.cpu_count()} cores, {platform.machine()}")
    for name in chosen:
        print(f"\n== {name} ==", flush=True)
        import_module(f"benchmarks.{name}").main()
