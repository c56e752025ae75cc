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


def button(widget, name):
    return widget.get_by_role("button", name=name, exact=True)


def in_menu(widget, name):
    """The button of this name in the Menu, which is opened if it is not open."""
    menu = button(widget, "Menu")
    if menu.get_attribute("aria-expanded") != "true":
        menu.click()
    return button(widget.locator(".cw-menu"), name)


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
    fits = "e.scrollWidth <= e.clientWidth" + " && e.scrollHeight <= e.clientHeight" * upright
    widget.page.wait_for_function(f"(e) => {fits}", arg=widget.element_handle(), timeout=10_000)


def present(widget):
    """Press "Present", and wait until the widget fills the screen."""
    button(widget, "Present").click()
    filled = "(e) => e.matches(':fullscreen, :popover-open') && e.clientHeight === innerHeight"
    widget.page.wait_for_function(filled, arg=widget.element_handle())


def stop_presenting(widget):
    button(widget, "Stop presenting").click()
    expect(button(widget, "Present")).to_be_visible()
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
