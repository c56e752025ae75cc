"""From opening lesson 01 to its first working widget, beside one empty anywidget run by hand.

Each is the median of three, in a new browser and on a new kernel.
"""

import shutil
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import Any

import nbformat

from benchmarks.ratios import report
from benchmarks.widgets import EMPTY
from cardwidgets.publish.lessons import lesson_paths
from tests.browser.chromium import chromium, closed_page
from tests.browser.lab import Lab, Notebook

TRIES = 5
BY_HAND = "empty.ipynb"

# Each script ends when Python has answered the widget. It runs in the page, so it loses no time.
UNTIL = """const until = async (find) => {
    while (!find()) await new Promise((wake) => setTimeout(wake, 10));
    return find();
};"""
USE_LESSON = f"""async () => {{ {UNTIL}
    const choice = await until(() => document.querySelector(".cardwidgets .cw-prediction button"));
    let answered = false;
    jupyterapp.shell.currentWidget.sessionContext.iopubMessage.connect((_, {{ content }}) => {{
        answered ||= Boolean(content.data?.state?._reply);
    }});
    choice.click();
    await until(() => answered);
}}"""
# The quickest of hands: it runs the cell the moment that there is a kernel to send it to.
USE_EMPTY = f"""async () => {{ {UNTIL}
    await until(() => window.jupyterapp?.shell.currentWidget?.sessionContext?.isReady);
    jupyterapp.commands.execute("notebook:run-cell");
    (await until(() => document.querySelector(".empty button"))).click();
    await until(() => document.querySelector(".empty p").textContent === "1");
}}"""


def seconds(browser: Any, lab: Any, name: str, by_link: bool) -> float:
    """In a new browser and on a new kernel: by a link, or in a JupyterLab that has loaded."""
    address = f"{lab.url}/doc/workspaces/w{time.time_ns()}"
    with closed_page(browser) as page:
        if not by_link:
            page.goto(f"{address}?token={lab.token}")
            page.wait_for_function("window.jupyterapp?.restored.then(() => true)")
            page.wait_for_timeout(2000)  # Lab goes on loading for a moment.
        start = time.monotonic()
        if by_link:
            page.goto(f"{address}/tree/{name}?token={lab.token}")
        else:
            Notebook(page).command("docmanager:open", path=name)
        page.evaluate(USE_EMPTY if name == BY_HAND else USE_LESSON)
        taken = time.monotonic() - start
        Notebook(page).shut_down()
    return taken


def main() -> None:
    lesson = lesson_paths()[1]
    with (
        tempfile.TemporaryDirectory() as home,
        chromium() as browser,
        Lab.start(Path(home)) as lab,
    ):
        # A learner has Lab's own windowing, which the tests turn off.
        shutil.rmtree(Path(home) / "settings" / "@jupyterlab" / "notebook-extension")
        shutil.copy(lesson, lab.folder)
        empty = nbformat.read(lesson, as_version=4)  # type: ignore[no-untyped-call]
        empty.cells = [nbformat.v4.new_code_cell(EMPTY)]  # type: ignore[no-untyped-call]
        nbformat.write(empty, lab.folder / BY_HAND)  # type: ignore[no-untyped-call]
        for by_link, way in ((True, "by its link"), (False, "in a loaded JupyterLab")):
            # In turns, so that a busy machine slows both alike.
            pairs = [
                [seconds(browser, lab, name, by_link) for name in (lesson.name, BY_HAND)]
                for _ in range(TRIES)
            ]
            ours, theirs = map(median, zip(*pairs, strict=True))
            baseline = "one empty anywidget run by hand"
            report(f"Opening lesson 01 {way}", ours, baseline, theirs, "s", "at most 1.5×")


if __name__ == "__main__":
    main()
