"""A show of hands, and what must not give its answer away, in every widget that asks."""

import pytest
from playwright.sync_api import expect

import cardwidgets as cw
from cardwidgets import fourcard, tennis
from tests.browser.checks import assert_accessible, button, choose, present, status

ASKING = {
    "comparer": lambda: cw.ShotComparer("K 2", "J 8", reveal=False),
    "quiz": lambda: cw.Quiz(["K 2 against J 8", "A against 2"]),
    "round": lambda: cw.RoundStepper(fourcard.EXAMPLES[1], step=1, predict=True),
    "lab": cw.OddsLab,
}


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def hold(page, key, repeats=6):
    for _ in range(repeats):
        page.keyboard.down(key)
    page.keyboard.up(key)


@pytest.mark.parametrize("name", ASKING)
def test_votes_are_typed_box_by_box_and_corrected(exported, page, name):
    widget = exported(ASKING[name]())
    present(widget)
    boxes, votes = widget.get_by_role("spinbutton"), widget.locator(".cw-votes")
    expect(boxes.first).to_be_focused()
    press(page, "1", "2", "Tab", "9", "Tab", "3", "Shift+Tab", "7", *["Enter"] * 8)
    assert [box.input_value() for box in boxes.all()][:3] == ["12", "7", "3"]
    hold(page, "PageDown")
    expect(votes).to_contain_text(["12 votes", "7 votes", "3 votes"])
    button(widget, "Correct the votes").click()
    press(page, "1", "1")
    expect(votes).to_contain_text(["11 votes", "7 votes", "3 votes"])
    assert_accessible(widget)


def test_a_held_key_or_a_double_click_stops_at_each_vote(exported, page):
    stepper = exported(cw.RallyStepper("2, 3, 4, 5, 6", step=2, predict=True, projector=True))
    expect(stepper.get_by_role("spinbutton").first).not_to_be_focused()
    button(stepper, "Next").dblclick()
    expect(status(stepper)).to_contain_text("Ben returns 2 with 3")
    button(stepper, "Next").dblclick()
    expect(status(stepper)).to_contain_text("Ana plays 4 against 3")
    expect(stepper.get_by_role("spinbutton").first).to_be_focused()
    hold(page, "ArrowRight")
    expect(status(stepper)).to_contain_text("Ana returns 3 with 4")
    button(stepper, "Next").focus()
    hold(page, "Enter")
    expect(status(stepper)).to_contain_text("Ben plays 5 against 4")


def test_the_controls_tell_neither_the_fault_nor_the_winner(exported):
    bars = [
        exported(cw.RallyStepper(text, step=2, predict=True)).locator(".cw-controls").inner_html()
        for text in ("9, 3, K", "9, 10, K")
    ]
    assert bars[0] == bars[1]
    game = tennis.play_out(tennis.Game(seed=3, rules=tennis.Rules(2)))
    stepper = exported(cw.RallyStepper(game, step=len(game.moves) - 2))
    button(stepper, "Next round").click()
    expect(status(stepper)).to_contain_text("wins the game")


def test_a_caption_hides_with_the_hand_that_it_names(exported):
    game = tennis.Game.from_position(("7♣", "A♦"), stack="3♠")
    game.play("7", caption="Ben has an Ace ready.")
    stepper = exported(cw.RallyStepper(game, step=1, hands="first"))
    assert "Ace" not in stepper.inner_html()
    choose(stepper, "Hands shown", "second")
    expect(stepper).to_contain_text("Ben has an Ace ready.")


def test_answers_that_were_only_shown_earn_no_praise(exported, page):
    quiz = exported(cw.Quiz(["K against 2", "score: square 4 against square 2"], projector=True))
    button(quiz, "Reveal").click()
    button(quiz, "Next").click()
    button(quiz, "Ana 4, Ben 0").click()
    button(quiz, "Next").click()
    expect(quiz).to_contain_text("You got 1 of 2 right")
    expect(status(quiz)).to_have_text("Each answer that you gave was right. One was only shown.")


def test_in_a_notebook_votes_take_no_focus_until_asked_and_none_is_lost(notebook):
    comparer = notebook.show("w = cw.ShotComparer(reveal=False, projector=True); w")
    expect(comparer.get_by_role("spinbutton").first).not_to_be_focused()
    status(comparer).click()
    press(notebook.page, "1", "2", "Tab", "7", "Tab", "3")
    notebook.wait_until("[*w._votes.values()] == [[12, 7, 3]]")
    present(comparer)
    expect(comparer.get_by_role("spinbutton").first).to_be_focused()
