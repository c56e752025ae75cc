"""Takes the README's and the manual's screenshots, in real JupyterLab."""

import sys
import tempfile
from io import BytesIO
from pathlib import Path
from typing import Any

from PIL import Image

from cardwidgets.scenes.room.learner import MADE_UP
from tests.browser.checks import button
from tests.browser.chromium import chromium, closed_page
from tests.browser.lab import Lab, screenshot
from tests.room.wires import learner

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"

# Each picture's cell, and the buttons to press before it is taken.
PICTURES: dict[str, tuple[str, list[str]]] = {
    "first-game": ('cw.first_game("tennis")', []),
    "comparer": ('cw.ShotComparer("K♣ 6♦", "J♥ Q♠")', []),
    "stepper": ("cw.RallyStepper(tennis.play_out(tennis.Game(seed=7)), 38, hands='first')", []),
    "map": ("cw.HierarchyMap()", []),
    "four-card": ("cw.RoundStepper(fourcard.EXAMPLES[1], 4)", []),
    "rules": ("cw.TennisTable('gentle', seed=1)", ["Rules"]),
    "referee": (
        'cw.Referee(layout={"width": "360px"})',
        ["Done", "Ben serves", "Add 10", "Add 9", "Play", "Add King"],
    ),
    "practice": ('cw.Practice(layout={"width": "360px"})', []),
    "room": ("cw.Classroom()", ["Open the room"]),
}
MOVING = "verdict"
_FRAME_MS, _HOLD_MS = 80, 2500


def film(widget: Any, path: Path) -> None:
    """Each question of the acting, with its motion stopped at every frame in turn."""
    acting, frames, times = widget.locator(".cw-acting"), [], []
    seek = """(root, time) => root.getAnimations({ subtree: true }).forEach((motion) => {
        motion.pause();
        motion.currentTime = time;
    })"""
    for question in acting.locator("[aria-pressed]").all():
        question.click()
        widget.page.mouse.move(0, 0)
        for time in range(0, 401, 50):
            acting.evaluate(seek, time)
            frames.append(Image.open(BytesIO(acting.screenshot())).convert("RGB"))
            times.append(_FRAME_MS)
        acting.evaluate(
            "(root) => root.getAnimations({ subtree: true }).forEach((m) => m.finish())"
        )
        times[-1] = 900
    times[-1] = _HOLD_MS
    frames[0].save(path, save_all=True, append_images=frames[1:], duration=times, loop=0)


def main(*names: str) -> None:
    """Take the pictures that are named, or all of them."""
    FOLDER.mkdir(exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as home,
        chromium() as browser,
        Lab.start(Path(home)) as lab,
        closed_page(browser) as page,
    ):
        notebook = lab.open(page)
        for name in names or (*PICTURES, MOVING):
            if name == MOVING:
                shots = 'cw.ShotComparer("K♣ 9♦", "J♥ 8♠ 3♣", layout={"width": "460px"})'
                film(notebook.show(shots), FOLDER / f"{name}.gif")
                continue
            cell, presses = PICTURES[name]
            widget = notebook.show(cell)
            for press in presses:
                button(widget, press).click()
                notebook.python("pass")  # Python has answered.
            if name == "room":
                address = widget.get_by_role("link").inner_text()
                joined = [learner(address, each) for each in MADE_UP[::7]]
                widget.get_by_text(f"{len(joined)} have joined").wait_for()
            button(widget, "Skip").wait_for(state="detached")  # Any acting has come to its end.
            page.mouse.move(0, 0)
            screenshot(widget, FOLDER / f"{name}.png")


if __name__ == "__main__":
    main(*sys.argv[1:])
