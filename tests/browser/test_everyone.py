"""Every widget as other people see it: in each theme, zoomed, in forced colours and projected."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import (
    PROJECTORS,
    assert_accessible,
    assert_fits,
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
}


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


def test_presenting_needs_no_scrolling_and_the_sentence_is_large(notebook, widgets):
    for width, height in PROJECTORS:
        notebook.page.set_viewport_size({"width": width, "height": height})
        for widget in widgets:
            present(widget)
            assert_fits(widget, upright=True)
            size = status(widget).evaluate("(e) => parseFloat(getComputedStyle(e).fontSize)")
            assert size >= height / 36
            stop_presenting(widget)
