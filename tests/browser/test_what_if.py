import pytest
from playwright.sync_api import expect

import cardwidgets as cw
from tests.browser.checks import assert_accessible, assert_fits, button, choose, in_menu, status

GAME = """game = tennis.Game.from_position(("7♣ 9♣ K♣", "4♦ 8♦ Q♦"), stack="2♠ 3♠ 5♠", seed=1)
game.play("7"); game.play("8"); game.concede()
cw.RallyStepper(game, step=2, layout={"width": "360px"})"""


def box(stepper):
    return stepper.get_by_role("textbox", name="The move to try")


@pytest.mark.smoke
def test_a_rally_is_built_given_a_side_line_and_resumed(notebook):
    stepper, keys = notebook.show("w = cw.RallyStepper(); w"), notebook.page.keyboard
    expect(stepper).to_contain_text("Ana's serve goes here")
    box(stepper).click()
    keys.type("2 3\n6 7\nQ\n")
    expect(status(stepper)).to_contain_text("Ana returns 6 7 with Q")
    keys.type("9\n")
    expect(stepper.locator(".cw-verdicts")).to_contain_text("Ben's 9 is not good enough")
    expect(box(stepper)).to_have_value("9")
    button(stepper, "Concede").click()
    button(stepper, "Play").click()
    expect(status(stepper)).to_contain_text("Ana wins the round")

    button(stepper, "What if?").click()
    expect(status(stepper)).to_contain_text("What else could Ben do about Q?")
    button(stepper, "Pick").click()
    button(stepper, "Add Ace").click()
    expect(stepper.locator(".cw-verdicts section")).to_contain_text(
        ["Ben returns Q", "Ben concedes"]
    )
    assert_accessible(stepper)
    button(stepper, "Keep as a side line").click()
    expect(stepper).to_contain_text("How will Ana answer")

    stepper = notebook.show("w = cw.RallyStepper(); w")
    expect(stepper).to_contain_text("with four moves and one side line")
    button(stepper, "Resume").click()
    expect(status(stepper)).to_contain_text("Ben returns Q with A.")
    button(stepper, "Main line").click()
    expect(status(stepper)).to_contain_text("Ana wins the round")


def test_another_shot_is_chosen_from_the_hand_on_a_phone(notebook):
    stepper = notebook.show(GAME)
    button(stepper, "What if?").tap()
    button(stepper, "4 of diamonds").tap()
    verdicts = stepper.locator(".cw-verdicts section")
    expect(verdicts).to_contain_text(["Ben's 4♦ is not good enough", "Ben returns 7♣ with 8♦"])
    expect(button(stepper, "Keep as a side line")).to_be_disabled()
    assert_fits(stepper)
    assert_accessible(stepper)

    choose(stepper, "Hands shown", "first")
    expect(status(stepper)).to_contain_text("Ben's hand is hidden")
    assert "4 of diamonds" not in stepper.inner_html()
    choose(stepper, "Hands shown", "both")
    button(stepper, "Queen of diamonds").tap()
    expect(verdicts.first).to_contain_text("Ben returns 7♣ with 4♦ Q♦")
    button(stepper, "Keep as a side line").tap()
    expect(status(stepper)).to_contain_text("Ben draws 3♠")
    button(stepper, "Take back").tap()
    expect(status(stepper)).to_contain_text("Ben returns 7♣ with 8♦")


@pytest.mark.parametrize(
    "make", [lambda: cw.RallyStepper("2, K"), lambda: cw.RoundStepper("x 4 against x 2")]
)
def test_an_exported_stepper_is_copied_as_a_walkthrough(exported, page, make):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    stepper = exported(make())
    expect(button(stepper, "What if?")).to_have_count(0)
    in_menu(stepper, "Copy as walkthrough").click()
    expect(stepper).to_contain_text("Copied.")
    assert page.evaluate("navigator.clipboard.readText()") == make().to_walkthrough()
