"""The site's front page: how soon a first move and Python are ready, against a lesson's widget.

Each is the median of three visits from loopback, in new browsers.
"""

import gzip
import os
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median

import psutil

from benchmarks.ratios import report
from cardwidgets.publish.lessons import lesson_paths
from cardwidgets.publish.site import build_site
from tests.browser.checks import button, status
from tests.browser.chromium import chromium, closed_page
from tests.browser.hosts.static import hosting

VISITS = 3
SLOWED = 4
_TURN_SECONDS = 0.01
# Seconds since the link was opened, and megabytes by then: as they are, and with gzip.
Reading = tuple[float, float, float]


def _is_page(process: psutil.Process) -> bool:
    with suppress(psutil.Error):
        return "--type=renderer" in " ".join(process.cmdline())
    return False


@contextmanager
def throttled(times: int) -> Iterator[None]:
    """Let the pages' processes run one turn in `times`. DevTools' own throttle skips workers."""
    over = threading.Event()

    def take_turns() -> None:
        while times > 1 and not over.is_set():
            pages = [each for each in psutil.Process().children(recursive=True) if _is_page(each)]
            for _ in range(10):  # Looking for new ones is slow, so it is done while they wait.
                for act, turns in ((psutil.Process.resume, 1), (psutil.Process.suspend, times - 1)):
                    for process in pages:
                        with suppress(psutil.Error):
                            act(process)
                    time.sleep(turns * _TURN_SECONDS)
        for process in psutil.Process().children(recursive=True):
            with suppress(psutil.Error):
                process.resume()

    thread = threading.Thread(target=take_turns)
    thread.start()
    try:
        yield
    finally:
        over.set()
        thread.join()


def visit(site: Path, goal: str, slowed: int) -> Reading:
    """A first visit, in a new browser."""
    with chromium() as browser, hosting(site) as host, closed_page(browser) as page:
        page.set_default_timeout(900_000)
        widget = page.locator(".cardwidgets").first
        with throttled(slowed):
            start = time.monotonic()
            if goal == "first move":
                page.goto(host.url, wait_until="commit")
                widget.get_by_role("button", name="8 of diamonds").click()
                button(widget, "Play").click()
                status(widget).filter(has_text="Right!").wait_for()
            elif goal == "Python":
                page.goto(f"{host.url}#compare", wait_until="commit")
                widget.get_by_role("textbox", name="First shot").fill("10 9 8")
                status(widget).filter(has_text="10 9 8").wait_for()
            else:
                page.goto(f"{host.url}lab/index.html?path={lesson_paths()[0].name}")
                widget.wait_for()
            seconds = time.monotonic() - start
        if goal == "first move":  # Python has begun to load, but the move has not waited for it.
            host.sent.intersection_update({site / "index.html"})
        return seconds, host.megabytes(), host.megabytes(gzipped=True)


def measure(site: Path) -> None:
    page = len(gzip.compress((site / "index.html").read_bytes(), 6))
    print(f"The front page with gzip: {page / 1000:.0f} kB (under 400)")
    goals = ("first move", "Python", "a lesson's first widget")
    for slowed in (1, SLOWED):
        # In turns, so that a busy machine slows all alike.
        rounds = [[visit(site, goal, slowed) for goal in goals] for _ in range(VISITS)]
        medians = [[*map(median, zip(*each, strict=True))] for each in zip(*rounds, strict=True)]
        for goal, (seconds, plain, packed) in zip(goals, medians, strict=True):
            sizes = f"{plain:.2f} MB, or {packed:.2f} with gzip"
            print(f"CPU slowed {slowed}×, to {goal}: {seconds:.1f} s and {sizes}")
        report("Python answers", medians[1][0], goals[2], medians[2][0], "s", "at most 0.45")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        built = os.environ.get("CARDWIDGETS_SITE")
        measure(Path(built) if built else build_site(Path(scratch) / "site"))


if __name__ == "__main__":
    main()
