"""The widgets in real JupyterLab: round trips, stepping, and opening and closing many.

Times are medians of 40, from the event to the new layout, with no kernel for steps. Opening and
closing widgets of all eight kinds should cause no steady growth.
"""

import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from statistics import linear_regression, median
from typing import Any

from benchmarks.ratios import report
from tests.browser.checks import close_menu, in_menu, menu
from tests.browser.chromium import chromium, closed_page
from tests.browser.lab import Lab

TRIES = 40
FRAME_MS = 1000 / 60
# The browser may remember what was last clicked, once in each batch.
MOST_VIEWS_KEPT = 10

EMPTY = """
import anywidget, traitlets
class Empty(anywidget.AnyWidget):
    _esm = '''export default { render({ model, el }) {
        el.innerHTML = "<div class=empty><button>Go</button><p>0</p></div>";
        el.querySelector("button").onclick = () => model.send({});
        model.on("change:count", () => { el.querySelector("p").textContent = model.get("count") });
    } }'''
    count = traitlets.Int().tag(sync=True)
empty = Empty()
empty.on_msg(lambda *_: empty.set_trait("count", empty.count + 1))
empty
"""
TABLE = """
table = cw.TennisTable()
def deal():
    table.game = tennis.Game.from_position(("K♣ 6♦ 9♠ 4♥ Q♦", "2 3 4 5 6"), "8", seed=1)
deal()
table
"""
LONG_GAME = """
long = tennis.play_out(tennis.Game(seed=1, rules=tennis.Rules(points_to_win=30))).at(400)
cw.RallyStepper(long)
"""
OPEN_TWENTY = """
from IPython.display import display
def open_twenty():
    game = tennis.play_out(tennis.Game(seed=1, rules=tennis.Rules(points_to_win=1)))
    makers = [
        cw.ShotComparer, lambda: cw.RallyStepper(game), cw.TennisTable, cw.HierarchyMap,
        lambda: cw.Quiz("wins: K 6 against J Q"), cw.FourCardTable, cw.OddsLab,
        lambda: cw.RoundStepper("square 4 against square 2"),
    ]
    for number in range(20):
        opened.append(makers[number % len(makers)]())
        display(opened[-1])
def open_twenty_empty():
    for _ in range(20):
        opened.append(Empty())
        display(opened[-1])
opened = []
"""

# From the event until the watched text has changed, timed in the page.
TIMED = """(target, [watched, text]) => new Promise((done) => {
    const element = document.querySelector(watched);
    const [before, start] = [element.textContent, performance.now()];
    const observer = new MutationObserver(() => {
        if (element.textContent === before) return;
        observer.disconnect();
        element.getBoundingClientRect();
        done(performance.now() - start);
    });
    observer.observe(element, { childList: true, characterData: true, subtree: true });
    if (text === null) return target.click();
    target.value = text;
    target.dispatchEvent(new Event("input", { bubbles: true }));
})"""

NO_CARD_MOVES = "!document.getAnimations().some((a) => a.effect.target.closest('.cardwidgets'))"
NOTE_VIEWS = """() => {
    window.views ??= [];
    for (const view of document.querySelectorAll(".cardwidgets")) views.push(new WeakRef(view));
}"""

# Only the timers that a widget's own module sets: anywidget loads those from blob: addresses.
COUNT_TIMERS = """() => {
    window.widgetTimers = new Set();
    for (const [set, clear] of [["setTimeout", "clearTimeout"], ["setInterval", "clearInterval"]]) {
        const [realSet, realClear] = [window[set], window[clear]];
        window[set] = (run, ...rest) => {
            if (!new Error().stack.split("\\n")[2].includes("blob:")) return realSet(run, ...rest);
            const fire = () => { if (set === "setTimeout") widgetTimers.delete(id); run() };
            const id = realSet(fire, ...rest);
            widgetTimers.add(id);
            return id;
        };
        window[clear] = (id) => { widgetTimers.delete(id); realClear(id) };
    }
}"""


def timed(target: Any, watched: str, text: str | None = None) -> float:
    target.page.wait_for_function(NO_CARD_MOVES)  # Or the next widget would pay for the last one.
    target.page.wait_for_timeout(150)  # Lab is still busy for a moment after the last message.
    return float(target.evaluate(TIMED, [watched, text]))


def round_trips(notebook: Any) -> None:
    notebook.show(EMPTY, "cw.ShotComparer()", TABLE)
    comparer, table = notebook.widgets.nth(0), notebook.widgets.nth(1)
    empty, edits, plays = [], [], []
    for attempt in range(TRIES):
        empty.append(timed(notebook.page.locator(".empty button"), ".empty p"))
        # A new shot each time, so that no answer comes from a cache.
        shot = f"{'KA'[attempt % 2]} {2 + attempt // 2 % 9} {2 + attempt // 18}"
        box = comparer.get_by_role("textbox", name="First shot")
        edits.append(timed(box, ".cw-comparer [role=status]", shot))
        notebook.python("deal()")
        table.get_by_role("button", name="King of clubs").click()
        table.get_by_role("status").get_by_text("beats").wait_for()
        play = table.get_by_role("button", name="Play", exact=True)
        plays.append(timed(play, ".cardwidgets:not(.cw-comparer) [role=status]"))
    for what, times in (("Editing a shot", edits), ("Playing a card", plays)):
        report(what, median(times), "an empty widget", median(empty), "ms", "at most 1.5")


def steps(notebook: Any) -> None:
    """The kernel is shut down first, so a step that awaited a message would never end."""
    stepper = notebook.show(LONG_GAME)
    notebook.shut_down()
    menu(stepper).get_by_role("slider").fill(str(400 - TRIES))
    close_menu(stepper)
    step = stepper.get_by_role("button", name="Next", exact=True)
    times = sorted(timed(step, ".cw-slider") for _ in range(TRIES))
    report("A step, with no kernel", median(times), "a frame", FRAME_MS, "ms", "at most 1")
    report("The slowest step", times[-1], "a frame", FRAME_MS, "ms", "at most 1")


def close_all(notebook: Any) -> tuple[float, float]:
    """Close what was opened, and give the memory of the kernel and of the page, in MB."""
    notebook.python("while opened: opened.pop().close()")
    notebook.command("notebook:clear-all-cell-outputs")
    notebook.page.wait_for_timeout(500)
    kernel = notebook.python("gc.collect(); print(psutil.Process().memory_info().rss)")
    devtools = notebook.page.context.new_cdp_session(notebook.page)
    devtools.send("HeapProfiler.collectGarbage")
    heap = devtools.send("Runtime.getHeapUsage")["usedSize"]
    devtools.detach()
    return int(kernel) / 1e6, heap / 1e6


def growth(sizes: Sequence[float]) -> float:
    """In kB a widget, over the later batches of 20: the first ones also fill caches."""
    later = sizes[len(sizes) // 3 :]
    return linear_regression(range(len(later)), later).slope * 1000 / 20


def memory(notebook: Any) -> None:
    """Lab keeps a little of every widget that it has shown, so empty ones are the baseline."""
    page = notebook.page
    page.evaluate(COUNT_TIMERS)
    notebook.python("import gc, psutil\n" + EMPTY + OPEN_TWENTY)
    ours, empty, timers = [], [], 0
    for _ in range(10):
        notebook.show("open_twenty()")
        notebook.widgets.nth(19).wait_for()
        page.evaluate(NOTE_VIEWS)
        in_menu(notebook.widgets.nth(1), "Autoplay").click()
        page.wait_for_function("widgetTimers.size > 0")  # So the count is known to see a timer.
        ours.append(close_all(notebook))
        timers += page.evaluate("widgetTimers.size")
    for _ in range(4):
        notebook.run("open_twenty_empty()")
        page.locator(".empty").nth(19).wait_for()
        empty.append(close_all(notebook))
    for place, what in enumerate(("Kernel memory", "Page memory")):
        sizes, baseline = [pair[place] for pair in ours], [pair[place] for pair in empty]
        report(f"{what} after 200 widgets", sizes[-1], "20", sizes[0], "MB", "no steady growth")
        print("  after each 20:", " ".join(f"{size:.1f}" for size in sizes))
        print(f"  kept: {growth(sizes):.0f} kB a widget, and {growth(baseline):.0f} an empty one")
    views = page.evaluate("views.filter((view) => view.deref()).length")
    print(f"Timers left: {timers}. Views left in memory: {views} of 200.")
    if timers or views > MOST_VIEWS_KEPT:
        sys.exit("Closed widgets left timers or views behind.")


def main() -> None:
    with tempfile.TemporaryDirectory() as home, chromium() as browser, Lab.start(Path(home)) as lab:
        for measure in (round_trips, steps, memory):
            with closed_page(browser) as page:
                measure(lab.open(page))
