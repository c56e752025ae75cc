"""One screen: the sentence, the cards and the next action are in view together."""

_NEEDED = """[role=status], .cw-walk-intro h2, .cw-quiz-ask b, .cw-coach, .cw-felt .cw-card,
    .cw-top button, .cw-top input, .cw-guess button, .cw-runs button, .cw-bar button"""
# An observer knows of every pane that clips an element, as well as of the window.
_OUT_OF_VIEW = """async (root, needed) => {
    for (const animation of root.getAnimations({ subtree: true })) animation.finish();
    const folded = ".cw-marking .cw-quiz-ask, .cw-findings, .cw-own:has(> :nth-child(17))";
    const parts = [...root.querySelectorAll(needed)].filter(
        (part) => part.offsetHeight && part.checkVisibility({ visibilityProperty: true })
            && !part.closest(folded));
    const seen = await new Promise((done) => {
        const observer = new IntersectionObserver((all) => (observer.disconnect(), done(all)));
        for (const part of parts) observer.observe(part);
    });
    return seen.filter((each) => each.intersectionRatio < 0.93 && each.target.offsetHeight)
        .map(({ target }) => target.ariaLabel ?? target.innerText);
}"""
_BAR = "(root) => [...root.querySelectorAll('.cw-bar :is(button, select)')].map((b) => b.innerText)"
_SMALLEST_TEXT = """(root) => {
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    let least = Infinity;
    while (texts.nextNode()) {
        const { data, parentElement: part } = texts.currentNode;
        const isDrawing = part.closest(".cw-card, span[role=img] svg, .cw-suit-sign, .cw-spoken");
        if (data.trim() && !isDrawing && part.checkVisibility({ visibilityProperty: true })) {
            least = Math.min(least, parseFloat(getComputedStyle(part).fontSize));
        }
    }
    return least;
}"""


def assert_one_screen(widget):
    """Only a hoard of cards, and long material such as the odds lab's findings, may scroll."""
    size = widget.page.viewport_size
    assert widget.evaluate(_OUT_OF_VIEW, _NEEDED) == [], (size, widget.inner_text())
    words = widget.evaluate(_BAR)
    assert all(words)
    assert len([each for each in words if each != "Menu"]) <= 5
    assert widget.get_by_role("button", name="Go on").count() == 0


def smallest_text(widget):
    """In pixels. What is printed on a card is part of its drawing."""
    return widget.evaluate(_SMALLEST_TEXT)
