"""What every widget must pass, wherever it is shown."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.needs import need

_AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
_WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
PROJECTORS = [(1024, 768), (1920, 1080)]


# The map measures its room just before the next paint, and is drawn then.
PAINTED = """(root) => new Promise((read) =>
    requestAnimationFrame(() => requestAnimationFrame(() => read(root.innerText))))"""


# A widget has one height and clips its parts, so each of those is measured too. Only the lists
# beside the cards, and a sheet of rules, are meant to scroll on a projector.
_OVERFLOWING = """async (root, upright) => {
    const parts = () => [root, ...root.querySelectorAll(".cw-body, .cw-pane")];
    const isTall = (e) => e.scrollHeight > e.clientHeight && !e.matches(".cw-rest, .cw-rule-sheet");
    const over = () => parts().filter((e) => e.scrollWidth > e.clientWidth || upright && isTall(e));
    const deadline = performance.now() + 10000;
    while (over().length && performance.now() < deadline) await new Promise(requestAnimationFrame);
    return over().map((e) => `${e.className}: ${e.scrollWidth} by ${e.scrollHeight}`
        + ` in ${e.clientWidth} by ${e.clientHeight}`);
}"""


def button(widget, name):
    return widget.get_by_role("button", name=name, exact=True)


def menu(widget):
    """The Menu, which is opened if it is not open."""
    opener = button(widget, "Menu")
    if opener.get_attribute("aria-expanded") != "true":
        opener.click()
    return widget.locator(".cw-menu")


def close_menu(widget):
    """It lies over the cards, and only a button closes it by itself."""
    button(widget, "Menu").press("Escape")
    expect(widget.locator(".cw-menu")).to_be_hidden()


def in_menu(widget, name):
    return button(menu(widget), name)


def choose(widget, name, *value, **label):
    """Choose from one of the Menu's lists, and close the Menu."""
    menu(widget).get_by_role("combobox", name=name).select_option(*value, **label)
    close_menu(widget)


def deciding_beat(widget):
    """The button for the question that decides the verdict which is being acted out."""
    return widget.locator(".cw-beats").get_by_role("button", name="Yes!")


def status(widget):
    return widget.get_by_role("status")


def assert_accessible(widget):
    """axe-core finds nothing at WCAG 2.2 AA. It looks at the widget alone: Lab itself fails."""
    page = widget.page
    if not _AXE.exists():
        need("npm")  # It is what installs axe-core.
    if not page.evaluate("'axe' in window"):
        page.evaluate(_AXE.read_text(encoding="utf-8") + ";0")
    violations = widget.evaluate(
        """async (root, values) => {
            for (const animation of root.getAnimations({ subtree: true })) animation.finish();
            const { violations } = await axe.run(root, { runOnly: { type: "tag", values } });
            return violations.flatMap((v) => v.nodes.map((n) => `${n.html} ${n.failureSummary}`));
        }""",
        _WCAG,
    )
    assert violations == [], violations


def assert_fits(widget, *, upright=False):
    """Nothing sticks out sideways and, with `upright`, nothing needs scrolling down either."""
    assert widget.evaluate(_OVERFLOWING, upright) == []


def _presenter(widget, name):
    """The odds lab's bar has no room for it."""
    is_in_menu = widget.locator(".cw-menu button").filter(has_text=name).count()
    return in_menu(widget, name) if is_in_menu else button(widget, name)


def present(widget):
    """Press "Present", and wait until the widget fills the screen."""
    widget.locator(".cw-bar").wait_for()
    _presenter(widget, "Present").click()
    filled = "(e) => e.matches(':fullscreen, :popover-open') && e.clientHeight === innerHeight"
    widget.page.wait_for_function(filled, arg=widget.element_handle())


def stop_presenting(widget):
    _presenter(widget, "Stop presenting").click()
    expect(widget.locator(".cw-controls").get_by_text("Present", exact=True)).to_have_count(1)
    widget.page.wait_for_function("document.fullscreenElement === null")


def by_keyboard(target):
    """Tab to it. Focus must never have left the widget on the way."""
    target.wait_for()
    assert target.evaluate("(e) => e.closest('.cardwidgets').contains(document.activeElement)")
    follows = "(e) => !!(document.activeElement.compareDocumentPosition(e) & 4)"
    key = "Tab" if target.evaluate(follows) else "Shift+Tab"
    for _ in range(30):
        if target.evaluate("(e) => e === document.activeElement"):
            break
        target.page.keyboard.press(key)
    expect(target).to_be_focused()
    target.page.keyboard.press("Enter")


def by_touch(target):
    target.tap()
