"""A room on the Binder rehearsal, held to one core, with each learner acting once a second.

Lesson 09 is open, so its kernel counts. The baseline is a ping, half a second after each action.

A learner is a bare websocket on loopback, for 12 seconds of each activity.
"""

import random
import tempfile
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median, quantiles
from typing import Any

import psutil

from benchmarks.ratios import report
from cardwidgets import quiz
from tests.browser.chromium import chromium, closed_page
from tests.browser.hearing import wait_until_opened
from tests.browser.hosts.learner import LESSONS, showing
from tests.browser.hosts.rehearsal import Image, memory_samples
from tests.browser.needs import copy_repository
from tests.room.wires import Wire, fetch, learner

SIZES, SECONDS = (12, 60, 120), 12
QUIZ = {"kind": "quiz", "text": quiz.generate(2 * SECONDS, seed=1).to_text()}
Scene = dict[str, Any]
Action = tuple[str, Scene] | None


def answer(scene: Scene) -> Action:
    """A vote, or a quiz's next step."""
    question = scene.get("question", {"said": True})
    if "said" in question or ("item" in question and "revision" not in scene):
        return None
    if "item" in question:
        return "next", {"step": scene["revision"]}
    code = random.choice(question["asked"]["choices"])["code"]
    if "revision" in scene:
        return "answer", {"step": scene["revision"], "answer": code}
    return "vote", {"answer": code}


def tennis(scene: Scene) -> Action:
    """Two hints from the coach, and then its move. Whoever is waiting can only fiddle."""
    table, at = scene["tennis"], {"at": scene["revision"]}
    task = table["task"]
    if task["kind"] != "turn":
        return {"bot": ("reply", at), "over": ("new", {})}.get(
            task["kind"], ("choose", {"cards": []})
        )
    if task["hints"] < 2:
        return "hint", at
    return "move", {"action": task["advised"], "cards": table["chosen"], **at}


def four_card(scene: Scene) -> Action:
    task = scene.get("fourcard", {}).get("task", {"kind": "wait"})
    if task["kind"] == "pick":
        return "move", {"action": "pick", "seat": task["seats"][0], "choice": 0}
    if task["kind"] == "declare":
        return "move", {"action": "declare", "seat": task["seat"], "choice": "circle 4"}
    return {"next": ("deal", {}), "over": ("new", {})}.get(task["kind"])


def act(wire: Any, choose: Callable[[Scene], Action]) -> tuple[list[float], list[float]]:
    """One learner's milliseconds: for the actions that were taken, and for the pings."""
    taken, pings, first = [], [], time.monotonic() + random.random()
    for second in range(SECONDS):
        time.sleep(max(0, first + second - time.monotonic()))
        action, start = choose(wire.latest()), time.monotonic()
        if action and not wire.ask(action[0], key=wire.scene["key"], **action[1]):
            taken.append(1000 * (time.monotonic() - start))
        time.sleep(max(0, first + second + 0.5 - time.monotonic()))
        start = time.monotonic()
        wire.do("ping")
        pings.append(1000 * (time.monotonic() - start))
    return taken, pings


def project(desk: Any, done: threading.Event) -> None:
    """The desk reads all that it is sent and, in Together, reveals and asks every second."""
    for step in range(2 * SECONDS):
        if desk.do("ping").get("activity") == "together":
            for asked in ({"step": max(0, step - 1), "closed": step > 0}, {"step": step}):
                digest = desk.scene["material"]["digest"]
                desk.do("show", digest=digest, asked={"key": str(asked["step"]), **asked})
        if done.wait(1):
            return


def lesson(desk: Any, wires: list[Any]) -> None:
    for what, start, game, choose in (
        ("votes", {"activity": "together", **QUIZ}, "", answer),
        ("a quiz", {"activity": "own", **QUIZ}, "", answer),
        ("tennis with hints", {"activity": "play"}, "tennis", tennis),
        ("4 Card!", {"activity": "play"}, "fourcard", four_card),
    ):
        desk.do("start", **start)
        if game:
            desk.do("games", kind=game)
        for wire in wires:
            wire.do("ping")
        done = threading.Event()
        with ThreadPoolExecutor(len(wires) + 1) as class_:
            projecting = class_.submit(project, desk, done)
            times = list(class_.map(act, wires, [choose] * len(wires)))
            done.set()
            projecting.result()
        taken, pings = ([ms for each in times for ms in each[part]] for part in (0, 1))
        label = f"  {what}, {len(taken)} actions, median {median(taken):.1f} ms, 95% within"
        ours, theirs = (quantiles(each, n=20)[-1] for each in (taken, pings))
        report(label, ours, "a ping", theirs, "ms", "at most 150 ms with 60")


def measure(lab: Any) -> None:
    path = f"notebooks/{LESSONS[-1]}"
    with chromium() as browser, closed_page(browser) as page:
        page.goto(f"{lab.url}/doc/tree/{path}?token={lab.token}")
        wait_until_opened(showing(page, path))
        page.get_by_role("button", name="Open the room").wait_for()
    server, (core, *others) = psutil.Process(lab.pid), psutil.Process().cpu_affinity() or [0]
    for process in (server, *server.children(recursive=True)):
        process.cpu_affinity([core])
    psutil.Process().cpu_affinity(others)
    desk = Wire(f"{lab.url}/cardwidgets/desk?token={lab.token}")
    for size in SIZES:
        address = desk.do("open", origin=lab.url.removesuffix("/user/jovyan"))["door"]["address"]
        print(f"{size} learners:")
        with memory_samples(lab.pid) as megabytes:
            wires = [learner(address, "Sam") for _ in range(size)]
            lesson(desk, wires)
        count = 1 + len(server.children(recursive=True))
        print(f"  {count} processes peak at {max(megabytes):.0f} MB (at most 450)")
        page_bytes = len(fetch(address, **{"Accept-Encoding": "gzip"})[2])
        desk.do("close")
    first = next(at for at, text in enumerate(wires[0].heard) if '"question"' in text)
    total = page_bytes + sum(map(len, wires[0].heard[: first + 1]))
    print(f"A learner's first question: {total / 1e6:.3f} MB with gzip (under 0.3)")
    psutil.Process().cpu_affinity([core, *others])


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folders = [Path(scratch, name) for name in ("repository", "image", "logs")]
        for folder in folders:
            folder.mkdir()
        with Image(copy_repository(folders[0]), folders[1]).launched(folders[2]) as lab:
            measure(lab)
