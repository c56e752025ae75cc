import pytest
from playwright.sync_api import expect

import cardwidgets as cw
from cardwidgets import fourcard
from tests.browser import checks
from tests.browser.checks import assert_accessible, assert_fits, button, status


def test_a_follow_up_is_stepped_card_by_card(notebook):
    stepper = notebook.show("stepper = cw.RoundStepper(fourcard.EXAMPLES[1]); stepper")
    for count, words in enumerate(["follow-up", "circle 3 and square 3", "one card to go"], 1):
        button(stepper, "Next").click()
        expect(status(stepper)).to_contain_text(words)
        expect(stepper.locator(".cw-middle .cw-card")).to_have_count(2 * count)
        assert "x 4" not in stepper.inner_html()
    notebook.page.keyboard.press("ArrowRight")
    expect(status(stepper)).to_contain_text("Ana scores 4 and Ben scores 3.")
    expect(stepper.get_by_role("img", name="a deciding card")).to_have_count(2)
    notebook.wait_until("stepper.step == 4")
    button(stepper, "Why?").tap()
    assert_accessible(stepper)
    notebook.theme("Dark")
    assert_accessible(stepper)


def test_predicting_works_offline_and_gives_nothing_away(exported):
    stepper = exported(cw.RoundStepper(fourcard.EXAMPLES[1], step=4, predict=True))
    expect(status(stepper)).to_contain_text("What do these cards score?")
    for spoiler in ("scores 4", "4–3", "+4", "deciding"):
        assert spoiler not in stepper.inner_html()
    button(stepper, "Ana 4, Ben 0").tap()
    expect(status(stepper)).to_contain_text("Not quite. Ana scores 4 and Ben scores 3.")
    stepper.page.set_viewport_size({"width": 360, "height": 700})
    assert_fits(stepper)


@pytest.mark.parametrize(("width", "height"), checks.PROJECTORS)
def test_every_step_of_a_game_fits_a_projector(exported, page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    stepper = exported(cw.RoundStepper(fourcard.play_out(fourcard.Game(7)), predict=True))
    checks.present(stepper)
    while "The game is over." not in status(stepper).inner_text():
        page.keyboard.press("PageDown")
        assert_fits(stepper, upright=True)
    assert_accessible(stepper)
