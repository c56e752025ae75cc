"""A teacher at the desk and three phones, through a whole lesson, on any Jupyter server."""

import csv
import re
import time
from contextlib import ExitStack

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, button, in_menu, status
from tests.browser.chromium import closed_page
from tests.browser.lab import PATIENCE_MS
from tests.browser.screens import assert_one_screen

PHONE = {"viewport": {"width": 375, "height": 553}, "has_touch": True, "reduced_motion": "reduce"}
# By hand: J 8 beats K 2, an Ace beats a Queen, and 2 beats an Ace.
LESSON = """# Year 7

## Faces

```compare
K 2 against J 8
```

## Your turn

```tennis
Hands: Q 8 4 / 7 K 3
Ben: 7
You: ? only 8
```

## Who serves?

```choice
Who serves the second round?
[ ] The winner
[x] The other player
```
"""
CELL = f"cw.Classroom(cw.Walkthrough({LESSON!r}))"
# While `cutOff` is set, a new socket goes nowhere.
_CUTTABLE = """window.sockets = [];
    window.WebSocket = class extends WebSocket {
        constructor(address) {
            super(window.cutOff ? `${address}/nowhere` : address);
            sockets.push(this);
        }
    }"""


# JupyterLab itself asks only about a notebook that has not been saved.
_ASKS_BEFORE_LEAVING = """async () => {
    await jupyterapp.commands.execute("docmanager:save");
    return !dispatchEvent(new Event("beforeunload", { cancelable: true }));
}"""


def look(_widget):
    """A place to take pictures from, when working on the screens."""


class Phone:
    def __init__(self, page, address):
        self.page, self.errors = page, []
        page.on("pageerror", lambda error: self.errors.append(error))
        page.add_init_script(_CUTTABLE)
        page.goto(address)
        self.screen = page.locator(".cardwidgets")
        self.says = status(self.screen)

    def join(self, name):
        self.screen.get_by_label("Your name").fill(name)
        self.press("Join")
        expect(self.screen.get_by_label("Your name")).to_have_count(0)
        return self

    def press(self, name):
        self.button(name).first.tap()

    def button(self, name):
        ready = self.screen.locator("button:not([aria-disabled=true])")
        return self.screen.get_by_role("button", name=name, exact=isinstance(name, str)).and_(ready)

    def card(self, rank):
        self.press(re.compile(f"^{rank} of"))

    def cut_off(self, is_cut=True):
        self.page.evaluate("(cut) => { cutOff = cut; if (cut) sockets.at(-1).close() }", is_cut)

    def fits(self):
        assert_one_screen(self.screen)
        look(self.screen)


def desk_of(notebook):
    return notebook.page.locator(".jp-Notebook .cardwidgets-desk .cw-frame")


def tab(desk, name):
    desk.locator(".cw-strip").get_by_role("button", name=name).first.click()


def open_room(desk, tmp_path):
    """Gives the address, which the QR code must hold too."""
    button(desk, "Open the room").click()
    address = desk.get_by_role("link").inner_text()
    desk.get_by_role("img", name="QR code").screenshot(path=tmp_path / "qr.png")
    assert [code.text for code in zxingcpp.read_barcodes(Image.open(tmp_path / "qr.png"))] == [
        address
    ]
    return address


def close_room(desk):
    tab(desk, "Room")
    button(desk, "Close the room").click()
    button(desk, "Yes, close it").click()
    expect(button(desk, "Open the room")).to_be_visible()


def sheet(target):
    with target.page.expect_download() as saving:
        target.click()
    return list(csv.reader(saving.value.path().read_text("utf-8-sig").splitlines()))


def votes(desk):
    return desk.get_by_role("log", name="Votes")


def whole_lesson(browser, notebook, tmp_path):
    notebook.run(CELL)
    desk = desk_of(notebook)
    address = open_room(desk, tmp_path)
    assert "token" not in address
    with ExitStack() as stack:
        pages = [stack.enter_context(closed_page(browser, **PHONE)) for _ in range(3)]
        phones = [Phone(page, address) for page in pages]
        phones[0].fits()
        assert_accessible(phones[0].screen)
        for phone, name in zip(phones, ("Sam", "sam", "=Zoë <b>"), strict=True):
            phone.join(name)
        expect(phones[1].says).to_contain_text("You are in, sam 2.")
        expect(status(desk)).to_contain_text("3 have joined")
        expect(desk.get_by_role("listitem")).to_have_text(["Sam", "sam 2", "=Zoë <b>"])
        assert_accessible(desk)
        look(desk)

        vote_twice(notebook, desk, phones)
        notebook.shut_down()
        vote_on_a_move(desk, phones)
        own_pace(desk, phones)
        play_tennis(desk, phones)
        play_four_card(desk, phones)

        # Only on Binder are the marks at risk. Leaving asks first until they are downloaded.
        on_binder = "/cardwidgets/room/" in address
        expect(button(desk, "Download the marks")).to_have_count(int(on_binder))
        assert desk.page.evaluate(_ASKS_BEFORE_LEAVING) == on_binder

        tab(desk, "Marks")
        # Worked out from the answers above: first votes count, and first tries.
        expected = [
            ["Name", "Total", "Out of", "Year 7, together (out of 2)", "Year 7 (out of 3)"],
            ["'=Zoë <b>", "1", "5", "1", "0"],
            ["Sam", "5", "5", "2", "3"],
            ["sam 2", "1", "5", "0", "1"],
        ]
        assert sheet(button(desk, "Download")) == expected
        expect(button(desk, "Download the marks")).to_have_count(0)
        look(desk)
        close_room(desk)
        for phone in phones:
            expect(phone.says).to_contain_text("The room has closed")
        own = sheet(phones[0].screen.locator(".cw-body").get_by_role("button", name="Download"))
        assert [row[own[0].index("Result")] for row in own[1:]] == ["right"] * 5
        assert sheet(button(desk, "Download")) == expected
        assert [phone.errors for phone in phones] == [[], [], []]
    return address


def vote_twice(notebook, desk, phones):
    sam, other_sam, zoe = phones
    tab(desk, "Together")
    first, second = re.compile("^K"), re.compile("^J")
    sam.button(second).wait_for()
    sam.fits()
    sam.press(second)
    other_sam.press(first)
    expect(votes(desk)).to_contain_text("2 of 3 have answered")
    look(desk)
    sam.page.reload()
    expect(sam.says).to_contain_text("Your vote is in")
    sam.fits()
    zoe.cut_off()
    zoe.press(second)
    expect(zoe.screen.get_by_role("alert")).to_contain_text("cannot reach the room")
    notebook.run_all()
    expect(votes(desk)).to_contain_text("2 of 3 have answered")
    zoe.cut_off(False)
    expect(votes(desk)).to_contain_text("3 of 3 have answered")

    button(desk, "Talk, then vote again").dblclick()
    expect(votes(desk)).to_contain_text("0 of 3")
    for phone in phones:
        phone.press(second)
    expect(votes(desk)).to_contain_text("3 of 3 have answered")
    assert "beats" not in sam.screen.inner_text()
    desk.press("PageDown")
    expect(votes(desk)).to_contain_text(re.compile(r"J 8.*: 2 → 3.*K 2.*: 1 → 0"))
    expect(desk.locator(".cw-choice.cw-right")).to_contain_text("3 votes")
    expect(other_sam.says).to_contain_text("Right!")
    assert_one_screen(desk)
    look(desk)
    sam.fits()


def vote_on_a_move(desk, phones):
    """With no kernel."""
    desk.press("PageDown")
    for phone, rank in zip(phones, ("8", "4", "Queen"), strict=True):
        phone.card(rank)
        phone.fits()
        phone.press("Play")
    expect(votes(desk)).to_contain_text("3 of 3 have answered")
    desk.press("PageDown")
    expect(votes(desk).locator(".cw-right")).to_contain_text("8♣: 1")
    expect(votes(desk).locator(".cw-wrong")).to_have_count(2)
    expect(phones[0].says).to_contain_text("Right!")
    expect(phones[1].says).to_contain_text("Not quite")
    assert_one_screen(desk)
    look(desk)
    phones[1].fits()


def own_pace(desk, phones):
    sam, other_sam, zoe = phones
    tab(desk, "Own pace")
    tries = (sam, "second", "8"), (other_sam, "second", "4"), (zoe, "first", "4")
    for phone, shot, rank in tries:
        phone.press(f"The {shot} wins")
        phone.press("Next")
        phone.card(rank)
        phone.press("Play")
    expect(status(desk)).to_contain_text("One learner seems stuck")
    assert "Zoë" not in desk.text_content()
    button(desk, "Show names").click()
    expect(desk.get_by_role("table").first).to_contain_text("Zoë")
    look(desk)
    other_sam.page.reload()
    other_sam.card("8")
    other_sam.press("Play")  # A second try, which does not count.
    expect(other_sam.says).to_contain_text("Only your first try counts")
    other_sam.fits()
    sam.press("Next")
    sam.press("The other player")
    sam.press("Next")
    expect(status(desk)).to_contain_text("1 of 3 finished")
    sam.fits()


def _play_until_over(desk, phones, move):
    finished = button(desk, "Step through")
    wanted, deadline = finished.count() + 2, time.monotonic() + 3 * PATIENCE_MS / 1000
    while time.monotonic() < deadline:
        if finished.count() >= wanted:
            return
        if not [phone for phone in phones if move(phone)]:
            desk.page.wait_for_timeout(100)
    raise AssertionError([phone.screen.inner_text() for phone in phones])


# Reading and pressing at once, since the other player may move in between.
_PRESS_FIRST = """(root, wanted) => {
    const ready = [...root.querySelectorAll("button:not([aria-disabled=true])")];
    for (const words of wanted) {
        const found = ready.find((b) => b.innerText.trim() === words);
        if (found) return found.click() ?? words;
    }
}"""


def play_tennis(desk, phones):
    tab(desk, "Play")
    button(desk, "Catgirl Tennis, to 3 points").click()
    for phone in phones:
        expect(phone.screen.get_by_role("group", name="Your hand")).to_be_visible()
        expect(phone.screen.get_by_role("img", name="Hidden cards")).to_be_visible()
        phone.fits()
    look(desk)

    def move(phone):
        """Everyone concedes when they can, and otherwise does as the coach says."""
        wanted = ["Concede", "Discard", "Play", "Next round", "Their turn", "Show me", "Hint"]
        pressed = phone.screen.evaluate(_PRESS_FIRST, wanted)
        phone.page.wait_for_timeout(60 if pressed else 0)
        return pressed

    _play_until_over(desk, phones, move)
    phones[0].fits()
    button(desk, "Step through").first.click()
    in_menu(desk, "Last").click()
    expect(status(desk)).to_contain_text(re.compile("wins? the game"))
    look(desk)


def play_four_card(desk, phones):
    tab(desk, "Play")
    button(desk, "New games").click()
    button(desk, "4 Card!").click()
    for phone in phones:
        expect(phone.button(re.compile("pick card"))).to_have_count(4)
        expect(phone.screen.locator(".cw-seat-0").get_by_role("button")).to_have_count(4)
        phone.fits()

    def move(phone):
        phone.screen.press("PageDown")  # It picks, hurries the cards, or deals.
        if phone.screen.locator(".cw-declare").count():
            phone.fits()
            for name in ("circle", "4", "Declare circle 4"):
                phone.press(name)
            expect(phone.screen.locator(".cw-declare")).to_have_count(0)
        phone.screen.evaluate("(root) => root.querySelector('[aria-label=Dismiss]')?.click()")

    _play_until_over(desk, phones, move)
    look(desk)
    button(desk, "Odds lab").click()
    expect(desk).to_contain_text("Table 2")
    expect(status(desk)).to_contain_text("of 10")  # Two games of five rounds.
    look(desk)
