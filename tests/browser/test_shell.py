"""What the shell does for every widget: views, reloads, errors, lost kernels and presenting."""

import re

import pytest
from playwright.sync_api import expect

import cardwidgets as cw
from cardwidgets import tennis
from tests.browser.checks import (
    PROJECTORS,
    assert_accessible,
    assert_fits,
    button,
    close_menu,
    deciding_beat,
    menu,
    present,
    status,
    stop_presenting,
)
from tests.browser.test_everyone import CELLS


def test_two_views_agree_and_survive_a_reload_and_then_a_lost_kernel(notebook):
    notebook.run(
        'c, s = cw.ShotComparer("K 6", "J Q"), cw.RallyStepper("2, K, A, pass"); c',
        "s",
        "import ipywidgets; ipywidgets.VBox([c, s])",
    )
    comparer, stepper, boxed_comparer, boxed_stepper = (notebook.widgets.nth(n) for n in range(4))
    boxed_comparer.get_by_role("textbox", name="First shot").fill("A")
    button(stepper, "Next").click()
    notebook.wait_until("s.step == 1 and c.first == 'A'")
    for _ in ("before", "after"):
        expect(comparer.get_by_role("textbox", name="First shot")).to_have_value("A")
        expect(status(boxed_stepper)).to_contain_text("Ana serves 2.")
        expect(status(boxed_comparer)).to_contain_text("A beats J Q")
        if _ == "before":
            notebook.reload()

    notebook.restart_kernel()
    button(comparer, "Swap").click()
    expect(comparer.get_by_role("alert")).to_contain_text("Python has stopped")
    button(stepper, "Next").click()
    button(stepper, "Why?").click()
    expect(deciding_beat(stepper)).to_have_accessible_name(re.compile("More face cards?"))
    expect(stepper.get_by_role("alert")).to_contain_text("still work")


@pytest.mark.parametrize("cell", CELLS.values(), ids=CELLS)
def test_a_box_that_fits_its_content_leaves_a_widget_its_width(notebook, cell):
    notebook.run(
        f"from ipywidgets import HBox, Output, VBox\nw = {cell}\nw",
        "HBox([VBox([w])])",
        "out = Output()\nout.append_display_data(w)\nHBox([out])",
        "HBox([VBox([w]), VBox([w])])",
    )
    expect(notebook.widgets).to_have_count(5)
    for window in (1200, 500):
        notebook.page.set_viewport_size({"width": window, "height": 1100})
        notebook.page.wait_for_function(
            "(window) => document.querySelector('.jp-Notebook').clientWidth < window", arg=window
        )
        alone, boxed, in_output, *halves = notebook.widgets.evaluate_all(
            "(all) => all.map((widget) => widget.offsetWidth)"
        )
        # Each box has margins, and an Output a column for its prompt.
        assert 0.8 * alone < boxed < window
        assert 0.8 * alone < in_output < window
        assert all(0.4 * alone < half < window / 2 for half in halves)


def test_an_error_in_python_shows_in_the_widget(notebook):
    comparer = notebook.show('w = cw.ShotComparer(); w.observe(lambda _: 1 / 0, "first"); w')
    button(comparer, "Swap").click()
    expect(comparer.get_by_role("alert")).to_contain_text("ZeroDivisionError")
    button(comparer, "Dismiss").click()
    expect(comparer.get_by_role("alert")).to_have_count(0)
    expect(comparer).to_be_focused()


def test_keys_stay_in_the_widget_and_styles_do_too(notebook):
    stepper = notebook.show('cw.RallyStepper("2, K, A")')
    button(stepper, "Next").focus()
    for key in ("b", "a", "d", "d", "m", "ArrowDown", "End", "ArrowLeft"):
        notebook.page.keyboard.press(key)
    expect(status(stepper)).to_contain_text("Ben returns 2 with K")
    expect(notebook.page.locator(".jp-Notebook .jp-Cell.jp-CodeCell")).to_have_count(1)
    expect(button(stepper, "Next")).to_be_focused()

    # A click on the court must be enough for the arrow keys to work.
    stepper.get_by_role("img", name="King").first.click()
    notebook.page.keyboard.press("ArrowRight")
    expect(status(stepper)).to_contain_text("Ana returns K with A")

    selectors = notebook.page.evaluate(
        """() => [...document.styleSheets]
            .filter((sheet) => sheet.ownerNode.textContent.includes("npm run build"))
            .flatMap(function within(parent) {
                const rules = [...parent.cssRules];
                return rules.flatMap((r) => r.selectorText ?? (r.name ? [] : within(r)));
            })"""
    )
    assert len(selectors) > 50
    assert [selector for selector in selectors if ".cardwidgets" not in selector] == []


@pytest.mark.parametrize(("width", "height"), PROJECTORS)
def test_a_stepper_is_presented_without_overflow(notebook, width, height):
    notebook.page.set_viewport_size({"width": width, "height": height})
    stepper = notebook.show("cw.RallyStepper(tennis.play_out(tennis.Game(seed=3)))")
    present(stepper)
    for _ in range(8):
        notebook.page.keyboard.press("PageDown")
        assert_fits(stepper, upright=True)
    notebook.page.keyboard.press("PageUp")
    expect(menu(stepper).get_by_role("slider")).to_have_value("7")
    close_menu(stepper)
    size = status(stepper).evaluate("(e) => parseFloat(getComputedStyle(e).fontSize)")
    assert size >= height / 30
    assert_accessible(stepper)
    button(stepper, "Why?").click()
    assert_fits(stepper, upright=True)
    stop_presenting(stepper)


def test_a_show_of_hands_is_revealed_beside_the_answer(exported):
    comparer = exported(cw.ShotComparer("K 2", "J 8", reveal=False, projector=True))
    present(comparer)
    comparer.get_by_role("spinbutton", name="The first wins").fill("21")
    comparer.get_by_role("spinbutton", name="The second wins").fill("9")
    assert_accessible(comparer)
    comparer.page.keyboard.press("PageDown")
    expect(status(comparer)).to_contain_text("J 8 beats K 2")
    expect(comparer.locator(".cw-choice.cw-right")).to_contain_text("9 votes")
    expect(comparer.locator(".cw-choice").first).to_contain_text("21 votes")
    assert_fits(comparer, upright=True)
    assert_accessible(comparer)


@pytest.mark.parametrize(("motion", "travels"), [("no-preference", True), ("reduce", False)])
def test_cards_travel_unless_motion_is_reduced(exported, page, motion, travels):
    page.emulate_media(reduced_motion=motion)
    stepper = exported(cw.RallyStepper("2, 3"))
    moving = button(stepper, "Next").evaluate(
        "async (next) => { next.click(); await null; return document.getAnimations().length > 0 }"
    )
    assert moving == travels


def test_names_stay_text(exported):
    names = ("</script><img src=x>", "=1+1 Zoë, 李")
    stepper = exported(cw.RallyStepper(tennis.rally("2, 3, pass", players=names), step=3))
    expect(status(stepper)).to_contain_text(f"{names[0]} concedes, so {names[1]} wins the round.")
    expect(stepper.page.locator("img")).to_have_count(0)


def test_a_page_runs_each_script_once_however_many_copies_it_is_sent(page):
    scripts = [make()._esm for make in (cw.ShotComparer, cw.ShotComparer, cw.HierarchyMap)]
    importing = """async (scripts) => {
        const blobs = scripts.map((text) => new Blob([text], { type: "text/javascript" }));
        const copies = await Promise.all(blobs.map((blob) => import(URL.createObjectURL(blob))));
        return copies.map((copy) => copies.findIndex((first) => first.default === copy.default));
    }"""
    assert page.evaluate(importing, scripts) == [0, 0, 2]
