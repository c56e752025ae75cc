"""At every step of everything, nobody has to scroll: on the site, and in JupyterLab."""

import pytest
from playwright.sync_api import expect

import cardwidgets as cw
from cardwidgets import fourcard, tennis
from cardwidgets.core.links import Kind, Material, write_fragment
from tests.browser.checks import button, present, status, stop_presenting
from tests.browser.chromium import closed_page
from tests.browser.hosts.static import hosting
from tests.browser.lab import PATIENCE_MS
from tests.browser.screens import assert_one_screen, smallest_text
from tests.browser.test_everyone import CELLS
from tests.browser.test_first_games import play
from tests.browser.test_practice import solve
from tests.browser.test_referee import TOURS as REFEREED
from tests.browser.test_referee import follow

SITE_SIZES = [(1366, 657), (375, 553)]
QUIZ = """\
wins: K 2 against J 8
return: K 6 from J Q 2 3 9 A
fault: 5, 8, Q, 10 9, J, A
next: 7, Q, pass at 1-4
next: 2, pass holding K
score: x 4, circle 4, square 4, triangle 1 against circle 1, square 1, x 2, square 2
"""


def press(widget, target):
    """It waits until the screen has changed."""
    old = widget.inner_text()
    target.click()
    expect(widget).not_to_have_js_property("innerText", old)


def first_game(game):
    return lambda walk, look: play(walk, game, lambda _actions: look())


def demo(walk, look):
    while button(walk, "Next").is_enabled():
        walk.press("PageDown")
        look()


def tennis_game(table, look):
    """It follows the coach, and so shows both hints at every move."""
    rounds = table.get_by_role("button", name="Play again")
    ready = table.locator(".cw-actions button:not([aria-disabled])")
    while not rounds.count():
        expect(ready.first).to_be_visible()
        if button(table, "Hint").count() and button(table, "Hint").is_enabled():
            for hint in ("Hint", "Show me"):
                press(table, button(table, hint))
                look()
        old = table.inner_text()
        table.press("PageDown")
        expect(table).not_to_have_js_property("innerText", old)
        look()
    expect(table.locator(".cw-cheer")).to_contain_text("win")


def fourcard_game(table, look):
    while not button(table, "Play again").count():
        if table.locator(".cw-declare").count():
            for name in ("x", "4"):
                button(table, name).click()
            look()
            press(table, button(table, "Declare x 4"))
        else:
            table.press("PageDown")
            table.page.wait_for_timeout(50)
        look()
    expect(table.locator(".cw-cheer")).to_be_visible()


def quiz(widget, look):
    """The first choice is taken every time, and is mostly wrong."""
    choices = widget.locator(".cw-quiz-answers button:visible:not([aria-disabled], :has(.cw-icon))")
    while button(widget, "Next").is_enabled():
        while not status(widget).inner_text():
            press(widget, choices.first)
            look()
        widget.press("PageDown")
        look()
    button(widget, "Download the results").click()
    expect(widget.get_by_role("textbox", name="Whose answers")).to_be_in_viewport(ratio=1)
    look()


def referee(game):
    return lambda widget, look: follow(widget, REFEREED[game], look)


def practice(widget, look):
    """It begins with whatever the tours before it have missed."""
    press(widget, button(widget, "Today's puzzle"))
    solve(widget, look)
    press(widget, button(widget, "Next"))
    look()
    press(widget, widget.get_by_role("button", name="Shadow strong"))
    look()


def link(kind, text):
    return write_fragment(Material(kind, text))


def demo_link(game):
    return link(Kind.WALKTHROUGH, cw.demo(game).source)


# By name: what to do, the fragment on the site, and the cell in a notebook.
TOURS = {
    "first-tennis": (first_game("tennis"), lambda: "tennis", "cw.first_game('tennis')"),
    "first-fourcard": (first_game("fourcard"), lambda: "fourcard", "cw.first_game('fourcard')"),
    "demo-tennis": (demo, lambda: demo_link("tennis"), "cw.demo('tennis')"),
    "demo-fourcard": (demo, lambda: demo_link("fourcard"), "cw.demo('fourcard')"),
    "tennis": (
        tennis_game,
        lambda: "play",
        "cw.TennisTable('gentle', seed=4, rules=tennis.Rules(points_to_win=3))",
    ),
    "fourcard": (fourcard_game, lambda: "play-fourcard", "cw.FourCardTable(seed=2)"),
    "quiz": (quiz, lambda: link(Kind.QUIZ, QUIZ), f"cw.Quiz({QUIZ!r})"),
    "referee": (referee("tennis"), lambda: "referee", "cw.Referee()"),
    "referee-fourcard": (referee("fourcard"), lambda: "referee-fourcard", "cw.Referee('fourcard')"),
    "practice": (practice, lambda: "practice", "cw.Practice()"),
}


# The site deals afresh, so these are opened there.
DEALS = {
    "tennis": tennis.Game(4, ("You", "Mochi"), tennis.Rules(points_to_win=3)),
    "fourcard": fourcard.Game(2, ("You", "Shadow")),
}


@pytest.fixture(scope="module")
def front_page(browser, site):
    """One visit serves every tour, so that Python starts once."""
    with hosting(site) as host, closed_page(browser, reduced_motion="reduce") as page:
        page.goto(host.url)
        yield page


@pytest.mark.parametrize("name", TOURS)
def test_on_the_site(front_page, name):
    page, (tour, fragment, _) = front_page, TOURS[name]
    page.evaluate("(fragment) => { location.hash = fragment }", fragment())
    widget = page.locator(".cw-frame:visible")
    page.locator(".cw-frame:visible:not([data-seen])").wait_for(timeout=PATIENCE_MS)
    widget.evaluate("(root) => { root.dataset.seen = '' }")
    if name in DEALS:
        record = {
            "name": "a.game",
            "mimeType": "text/plain",
            "buffer": DEALS[name].to_text().encode(),
        }
        widget.locator("input[type=file]").set_input_files(record)
    if name == "tennis":  # A hint that was asked for before now would be for the other deal.
        for card in DEALS[name].hands[0]:
            expect(widget.get_by_role("button", name=card.name)).to_be_visible()

    def look():
        for width, height in SITE_SIZES:
            page.set_viewport_size({"width": width, "height": height})
            assert page.evaluate("scrollY") == 0
            assert_one_screen(widget)

    look()
    tour(widget, look)


@pytest.mark.parametrize("size", SITE_SIZES)
@pytest.mark.parametrize("tab", ["make", "make-rally", "make-comparison", "make-quiz"])
def test_making_something_on_the_site(front_page, tab, size):
    page, (width, height) = front_page, size
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate("(fragment) => { location.hash = fragment }", tab)
    expect(page.locator(f".site-tabs a[href='#{tab}'][aria-current]")).to_be_visible()
    section, is_phone = page.locator(".site-screen > section:visible"), size == SITE_SIZES[1]
    button(section, "Copy link").wait_for(timeout=PATIENCE_MS)
    parts = ".site-tabs a, textarea:not(.cw-editor *), dl, .cw-slips, .cw-turnarounds button"
    for part in (button(section, "Copy link"), *page.locator(f":is({parts}):visible").all()):
        expect(part).to_be_in_viewport(ratio=0.99)
    if is_phone and tab in ("make", "make-quiz"):
        button(section, "Done" if tab == "make" else "Try the quiz").click()
    expect(section.locator(".cw-frame")).to_be_in_viewport(ratio=0.99)
    assert_one_screen(section.locator(".cw-frame"))
    assert page.evaluate("scrollY") == 0


@pytest.mark.parametrize("name", TOURS)
def test_in_jupyterlab(notebook, name):
    tour, _, cell = TOURS[name]
    notebook.page.set_viewport_size({"width": 1280, "height": 800})
    notebook.page.emulate_media(reduced_motion="reduce")
    widget = notebook.show(cell)
    assert_one_screen(widget)
    tour(widget, lambda: assert_one_screen(widget))


def test_a_referee_with_suits_and_house_rules_on_a_phone(notebook):
    rules = "tennis.Rules(one_suit=True, number='highest', hand_limit=8)"
    widget = notebook.show(f"cw.Referee('tennis', ('Priyanka', 'Maximilian'), {rules})")
    widget.evaluate("(root) => { root.style.cssText = 'width: 367px; --room: 507px' }")
    steps = [
        (["Done"], "Flip"),
        (["Priyanka serves"], "Round 1"),
        ([("10 of clubs", "9 of clubs")], "serves 10♣"),
        ([("King of clubs",)], "Discard each shot"),
        (["Concede"], "Priyanka draws"),
    ]
    follow(widget, steps, lambda: assert_one_screen(widget))


def test_every_widget_is_one_screen_and_has_no_small_text_when_presenting(notebook):
    notebook.page.set_viewport_size({"width": 1024, "height": 768})
    notebook.run(*CELLS.values())
    expect(notebook.widgets).to_have_count(len(CELLS))
    for widget in notebook.widgets.all():
        present(widget)
        assert_one_screen(widget)
        assert smallest_text(widget) >= 20, widget.get_attribute("aria-label")
        stop_presenting(widget)
