"""Two people at one screen: only a fresh press, in this very view, shows a hand."""

import json

import pytest
from playwright.sync_api import expect

import cardwidgets as cw
from tests.browser.checks import button, in_menu, status

TABLE = """t = cw.TennisTable(None)
t.game = tennis.Game.from_position(("2♣ 9♣ K♣", "4♦ 5♦ Q♦"), seed=1)
t"""


def cards(table):
    return table.locator(".cw-holding").get_by_role("button")


def assert_covered(table, name):
    expect(button(table, f"I am {name}")).to_be_enabled()
    expect(cards(table)).to_have_count(0)
    expect(table.get_by_role("img", name="Hidden cards")).to_have_count(2)


@pytest.mark.parametrize("key", ["p", "Enter", " ", "PageDown"])
def test_a_second_press_leaves_the_cover_down(notebook, key):
    table = notebook.show(TABLE)
    button(table, "I am Ana").click()
    button(table, "2 of clubs").click()
    expect(status(table)).to_contain_text("Serve 2♣?")
    button(table, "Play").focus()
    keys = notebook.page.keyboard
    for wait in (0, 0, 200, 1000):
        notebook.page.wait_for_timeout(wait)
        keys.press(key)
    notebook.wait_until("t.game.moves")
    assert_covered(table, "Ben")
    keys.press("Tab")
    keys.press("Enter")
    expect(cards(table)).to_have_count(3)


def test_every_new_view_starts_covered(notebook):
    notebook.run(TABLE, "t")
    expect(notebook.widgets).to_have_count(2)
    first, second = notebook.widgets.all()
    button(first, "I am Ana").click()
    expect(cards(first)).to_have_count(3)
    assert_covered(second, "Ana")
    button(second, "I am Ana").click()
    expect(cards(second)).to_have_count(3)
    assert_covered(first, "Ana")

    notebook.reload()
    expect(notebook.widgets).to_have_count(2)
    for table in notebook.widgets.all():
        assert_covered(table, "Ana")
    button(first, "I am Ana").click()
    button(first, "2 of clubs").click()
    button(first, "Play").click()
    assert_covered(first, "Ben")

    notebook.run_all()
    button(first, "Resume").click()
    assert_covered(first, "Ben")
    notebook.reload()
    assert_covered(first, "Ben")


def test_a_guess_about_chosen_cards_leaves_them_out_of_the_state(notebook):
    table = notebook.show(TABLE.replace("seed=1", "table='5♠'"))
    in_menu(table, "Predict").click()
    for name in ("I am Ana", "King of clubs", "Yes, a return"):
        button(table, name).click()
    notebook.wait_until("t._answers")
    assert "♣" not in notebook.python("print(t.get_state(t._own_traits()))")


def test_a_court_and_its_question_are_drawn_from_a_scene_with_no_answer(exported):
    stepper = cw.RallyStepper("9♣, 3♦", step=2, predict=True)
    for frame in stepper._frames:
        del frame["court"]["told"]
        frame["line"]["why"] = ""
        frame.get("prediction", {}).pop("right", None)
    assert "fault" not in json.dumps([stepper._frames[2]["court"], stepper._frames[2]["line"]])
    widget = exported(stepper)
    expect(status(widget)).to_have_text("Ben plays 3♦ against 9♣. Is that a legal return?")
    expect(widget.locator(".cw-half .cw-card")).to_have_count(2)
    button(widget, "Yes, a return").click()
    expect(widget.locator(".cw-right, .cw-wrong, .cw-marked")).to_have_count(0)
