"""Every widget as other people see it: in each theme, zoomed, in forced colours and projected."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import (
    PROJECTORS,
    assert_accessible,
    assert_fits,
    button,
    menu,
    present,
    status,
    stop_presenting,
)

NAMES = ("</script><img src=x>", "=1+1 Zoë, 李")
CELLS = {
    "comparer": 'cw.ShotComparer("A♥ 4♠", "K♣")',
    "stepper": f"cw.RallyStepper(tennis.play_out(tennis.Game(7, {NAMES})), step=38)",
    "table": f"cw.TennisTable(seed=1, players={NAMES})",
    "map": "cw.HierarchyMap()",
    "quiz": f"cw.Quiz(['return: K 6 from J Q 2 3', 'wins: A against 2'], name={NAMES[0]!r})",
    "four-card-table": f"cw.FourCardTable(seed=1, players={NAMES})",
    "round-stepper": f"cw.RoundStepper(fourcard.play_out(fourcard.Game(7, {NAMES})), step=3)",
    "odds-lab": "cw.OddsLab()",
    "walkthrough": "cw.first_game('tennis')",
    "referee": f"cw.Referee(players={NAMES})",
    "four-card-referee": f"cw.Referee('fourcard', {NAMES})",
    "practice": "cw.Practice()",
    "empty-court": f"cw.RallyStepper(players={NAMES})",
}

# Notes what a screen reader would be given: each live region whose words change, each time.
LISTEN = """(root) => {
    root.heard = [];
    new MutationObserver((changes) => {
        const live = "[role=status], [role=alert], [aria-live]";
        // Preact rewrites empty text on every draw, which says nothing.
        const regions = changes.filter(({ target }) => target.data !== "").map(({ target }) =>
            (target.nodeType === Node.TEXT_NODE ? target.parentElement : target)?.closest(live));
        for (const region of new Set(regions)) {
            const words = region?.ariaLive !== "off" && region?.textContent;
            if (words) root.heard.push(words);
        }
    }).observe(root, { childList: true, characterData: true, subtree: true });
}"""
HOLDS_FOCUS = "(root) => root.contains(document.activeElement)"
LEAVES_THE_PAGE = ":has-text('Present'), :has-text('Open'), :has-text('Download')"


@pytest.fixture
def widgets(notebook):
    notebook.run("shown = []", *(f"shown.append({cell}); shown[-1]" for cell in CELLS.values()))
    expect(notebook.widgets).to_have_count(len(CELLS))
    return notebook.widgets.all()


@pytest.mark.parametrize("look", ["Light", "Dark", "projector"])
def test_axe_finds_nothing(notebook, widgets, look):
    notebook.theme("Light" if look == "Light" else "Dark")
    if look == "projector":
        notebook.python("for w in shown: w.projector = True")
        expect(notebook.page.locator(".cw-projector")).to_have_count(len(CELLS))
    for widget in widgets:
        assert_accessible(widget)
        assert_fits(widget)
        expect(status(widget)).to_have_count(1)
        expect(widget.locator("img")).to_have_count(0)


def test_200_percent_zoom_and_forced_colours(notebook, widgets):
    # Zooming a 1024 px window to 200% lays the page out in 512 px, and leaves a widget about 360.
    notebook.page.set_viewport_size({"width": 512, "height": 384})
    notebook.page.emulate_media(forced_colors="active", reduced_motion="reduce")
    for widget in widgets:
        assert_fits(widget)
        width = widget.bounding_box()["width"]
        assert 300 < width < 512
        # Cards keep their own colours, or red and black suits would look alike.
        for card in widget.locator(".cw-card:not(.cw-back)").all()[:1]:
            expect(card).to_have_css("forced-color-adjust", "none")
        moving = "(all) => all.filter((e) => parseFloat(getComputedStyle(e).transitionDuration))"
        assert widget.locator("*").evaluate_all(moving) == []
    notebook.page.set_viewport_size({"width": 1200, "height": 800})  # For the list of moves.
    current = widgets[1].locator("[aria-current=step]")
    expect(current).to_be_visible()
    expect(current).to_have_css("border-top-style", "double")


def test_presenting_needs_no_scrolling_and_the_sentence_is_large(notebook, widgets):
    for width, height in PROJECTORS:
        notebook.page.set_viewport_size({"width": width, "height": height})
        for widget in widgets:
            present(widget)
            assert_fits(widget, upright=True)
            size = status(widget).evaluate("(e) => parseFloat(getComputedStyle(e).fontSize)")
            assert size >= height / 36
            stop_presenting(widget)


@pytest.mark.smoke
def test_each_step_is_announced_once(notebook, widgets):
    named = dict(zip(CELLS, widgets, strict=True))
    for name, pressed, words in [
        ("comparer", "Take away the Ace, in the first cards", "K♣ beats 4♠"),
        ("stepper", "Next", ""),
        ("table", "2 of clubs", "You have chosen 2♣"),
        ("map", "Next", "cycle"),
        ("quiz", "Next", "Question 2 of 2"),
        ("quiz", "Previous", "Your hand: Jack, Queen, 2, 3."),
        ("quiz", "There is no return", "Not quite."),
        ("round-stepper", "Next", ""),
        ("walkthrough", "Next", "You return"),
        ("referee", "Done", "Flip a coin"),
        ("odds-lab", "Skip the guess", "Now play some rounds"),
        ("odds-lab", "Play 10", "of 10 rounds"),
        ("four-card-table", f"{NAMES[0]}: pick card 1", ""),
    ]:
        widget = named[name]
        widget.evaluate(f"(root) => root.heard ? root.heard = [] : ({LISTEN})(root)")
        notebook.page.wait_for_timeout(450)  # Or a tap near the last would be a double tap.
        button(widget, pressed).tap()
        notebook.page.wait_for_function("(root) => root.heard.length", arg=widget.element_handle())
        notebook.python("pass")  # Python's replies have come, and must add nothing.
        heard = widget.evaluate("(root) => root.heard")
        assert words in heard[0], heard
        # A 4 Card! pick is several steps: the cards land in turn, each with words of its own.
        assert len(heard) == (len(set(heard)) if name == "four-card-table" else 1), heard


def test_no_button_loses_the_focus(notebook, widgets):
    for widget in widgets:
        buttons = widget.locator(f"button:visible:not({LEAVES_THE_PAGE})")
        # From the last, since the bar's buttons put the others away.
        for place in reversed(range(buttons.count())):
            press = "(all, place) => all.at(Math.min(place, all.length - 1)).focus()"
            buttons.evaluate_all(press, place)
            notebook.page.keyboard.press("Enter")
            notebook.python("pass")
            assert widget.evaluate(HOLDS_FOCUS), (widget.get_attribute("aria-label"), place)


def test_no_button_in_a_menu_loses_the_focus(notebook, widgets):
    for widget in widgets:
        if not button(widget, "Menu").count():
            continue
        wanted = f"button:visible:not({LEAVES_THE_PAGE}, :has-text('Edit'))"
        for place in range(menu(widget).locator(wanted).count()):
            press = "(all, place) => all.at(Math.min(place, all.length - 1)).focus()"
            menu(widget).locator(wanted).evaluate_all(press, place)
            notebook.page.keyboard.press("Enter")
            notebook.python("pass")
            assert widget.evaluate(HOLDS_FOCUS), (widget.get_attribute("aria-label"), place)
