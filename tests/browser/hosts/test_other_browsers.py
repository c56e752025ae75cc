"""The site and a room in Firefox and in WebKit, which is Safari's engine."""

import csv
from contextlib import closing

import pytest
from selenium.webdriver import Keys

import cardwidgets as cw
from cardwidgets.walkthrough.reading import parse_walkthrough
from tests.browser.chromium import NO_SPINNERS
from tests.browser.hosts.learner import DRAWN, PANEL
from tests.browser.hosts.static import hosting
from tests.browser.hosts.webdrivers import firefox, webkit
from tests.room.wires import jupyter

_CELLS = f"({PANEL}?.content?.widgets ?? [])"
_KERNEL_IS_UP = f"return /idle|busy/.test({PANEL}.sessionContext.session?.kernel?.status)"


@pytest.fixture(scope="module")
def host(site, tmp_path_factory):
    lab = tmp_path_factory.mktemp("lab") / "index.html"
    html = (site / "lab" / "index.html").read_text("utf-8")
    lab.write_text(html.replace("</head>", f"<style>{NO_SPINNERS}</style></head>"), "utf-8")
    with hosting(site) as started:
        started.instead = lambda path: path.endswith("/lab/index.html") and lab
        yield started


@pytest.fixture(scope="module", params=[firefox, webkit], ids=["firefox", "webkit"])
def window(request, host, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("home")) as opened:
        yield opened


def learners_moves():
    with closing(cw.first_game("tennis")) as written:
        blocks = [page.block for page in parse_walkthrough(written.source).pages]
    steps = ((block, step) for block in blocks for step in getattr(block, "steps", ()))
    return [step.move for block, step in steps if block.written[step].asked]


def read_on(window, game, until):
    """Press Page Down, as a clicker would, until these words are on show."""
    while until not in (before := window.text(game)):
        window.find("button", "Next", game).send_keys(Keys.PAGE_DOWN)
        window.until(lambda before=before: window.text(game) != before, "the next step")


def compare_typed_shots(window, within=None, held_back=False):
    """Only Python can work out the answer."""
    for name, shot in (("First shot", "10 9 8"), ("Second shot", "7 6 4")):
        box = window.find("input", name, within)
        box.send_keys(Keys.CONTROL, "a")
        box.send_keys(shot)
    if held_back:
        window.until(lambda: "10 9 8 or 7 6 4" in window.text(within), "the new question")
        window.press("Just show me", within)
    window.find("[role=status]", "27 (10 + 9 + 8) against 17 (7 + 6 + 4)", within)


def test_the_first_game_and_its_results(window, host):
    window.driver.get(host.url)
    game, moves = window.find(".cardwidgets"), learners_moves()
    for move in moves:
        read_on(window, game, "Hint")
        for card in move.cards:
            window.press(card.name, game)
        window.press(move.action.capitalize(), game)
        window.find("[role=status]", "Right!", game)
    read_on(window, game, "Download the results")
    window.find("input", within=game).send_keys("Zoë")
    saved = window.download("Download the results", "*.csv")
    rows = list(csv.DictReader(saved.read_text("utf-8-sig").splitlines()))
    assert saved.name.endswith("Zoë-results.csv")
    assert [row["Name"] for row in rows if row["Result"] == "right"] == ["Zoë"] * len(moves)


def test_python_in_the_front_page(window, host):
    window.driver.get(f"{host.url}#compare")
    compare_typed_shots(window)


def test_a_lesson_opens_alive(window, host):
    window.driver.get(f"{host.url}01-which-shot-wins/")
    window.until(lambda: window.script(f"return {_CELLS}.length"), "the lesson to open")
    window.until(lambda: window.script(_KERNEL_IS_UP), "Python to start")
    show_the_comparer = f"""const index = {_CELLS}.findIndex(({{ model }}) =>
            /ShotComparer/.test(model.sharedModel.getSource()) && model.executionCount);
        return index >= 0 && ({DRAWN})(index) &&
            {_CELLS}[index].node.querySelector(".cardwidgets")"""
    comparer = window.until(lambda: window.script(show_the_comparer), "the lesson to run")
    compare_typed_shots(window, comparer, held_back=True)
    assert window.script("return document.querySelector('.cw-notice')?.textContent") is None


def test_a_learner_votes_reloads_and_plays(window, tmp_path):
    with jupyter(tmp_path) as server, server.room() as (desk, address):
        window.driver.get(address)
        window.find("input").send_keys("Zoë")
        window.press("Join")
        window.find("[role=status]", "You are in, Zoë")
        scene = desk.do("start", activity="together", kind="quiz", text="wins: K 2 against J 8")
        shown = {"digest": scene["material"]["digest"], "asked": {"key": "0", "step": 0}}
        desk.do("show", **shown)
        window.press("J 8 wins")
        window.find("[role=status]", "Your vote is in")
        window.driver.refresh()
        window.find("[role=status]", "Your vote is in")
        shown["asked"]["closed"] = True
        assert desk.do("show", **shown)["tally"]["counts"] == [0, 0, 1]
        window.find("[role=status]", "Right!")

        with closing(cw.first_game("tennis")) as first:
            desk.do("start", activity="own", kind="walkthrough", text=first.source)
        window.press("8 of diamonds")
        window.press("Play")
        window.find("[role=status]", "Right!")
        desk.do("start", activity="play")
        desk.do("games", kind="quick")
        for words in ("Hint", "Show me"):
            window.press(words)
        window.find("[role=status]", "Discards go face down")
        window.press("Discard")
        window.until(lambda: "Discards go face" not in window.text(window.find("main")), "the move")
        desk.do("close")
        window.find("[role=status]", "The room has closed")
        saved = window.download("Download my answers", "my-answers.csv")
    rows = csv.DictReader(saved.read_text("utf-8-sig").splitlines())
    assert [row["Name"] for row in rows if row["Result"] == "right"] == ["Zoë"] * 2
