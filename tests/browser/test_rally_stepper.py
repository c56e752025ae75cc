import re

import pytest
from playwright.sync_api import expect

import cardwidgets as cw
from cardwidgets import tennis
from tests.browser.checks import (
    assert_accessible,
    assert_fits,
    button,
    choose,
    deciding_beat,
    in_menu,
    menu,
    status,
)

GAME = "tennis.play_out(tennis.Game(seed=3, rules=tennis.Rules(points_to_win=2)))"


@pytest.fixture(scope="module")
def game():
    return tennis.play_out(tennis.Game(seed=3, rules=tennis.Rules(points_to_win=2)))


def slider(stepper):
    return menu(stepper).get_by_role("slider", name="Step")


@pytest.mark.parametrize("by", ["mouse", "keyboard"])
def test_stepping_a_whole_game(notebook, game, by):
    stepper = notebook.show(f"w = cw.RallyStepper({GAME}); w")
    button(stepper, "Next").focus()
    place = button(stepper, "Next").bounding_box()
    for move in game.moves:
        if by == "mouse":
            notebook.page.mouse.click(place["x"] + 9, place["y"] + 9)
        else:
            notebook.page.keyboard.press("ArrowRight")
        played = f"{' '.join(map(str, move.cards))}." if move.action == "play" else move.action
        expect(status(stepper).locator("b").first).to_contain_text(played)
    expect(status(stepper)).to_contain_text("Ben wins the game 2–0")
    assert button(stepper, "Next").bounding_box() == place
    notebook.wait_until(f"w.step == {len(game.moves)}")
    button(stepper, "Previous").click()
    expect(slider(stepper)).to_have_value(str(len(game.moves) - 1))
    in_menu(stepper, "First").click()
    expect(status(stepper)).to_contain_text("dealt seven cards")


def test_hidden_hands_and_moves_to_come_are_not_in_the_page(exported, game):
    stepper = exported(cw.RallyStepper(game, step=5))
    expect(stepper).not_to_contain_text("Round 2")
    for choice, hidden in (("first", [1]), ("second", [0]), ("none", [0, 1]), ("both", [])):
        choose(stepper, "Hands shown", choice)
        page = stepper.inner_html()
        for seat, hand in enumerate(game.at(5).hands):
            assert {card.name in page for card in hand} == {seat not in hidden}
    assert not any(card.name in page for card in game.at(5).deck)
    button(stepper, "Next round").click()
    expect(stepper.get_by_role("button", name="Round 1")).to_contain_text("Ben won")
    stepper.get_by_role("button", name="Round 1").click()
    stepper.get_by_role("button", name="serve").first.click()
    expect(slider(stepper)).to_have_value("3")
    slider(stepper).fill("0")
    expect(status(stepper)).to_contain_text("dealt seven cards")


def test_a_fault_is_predicted_and_then_explained(notebook):
    stepper = notebook.show('cw.RallyStepper("6 7  # Go on!\\n2 3\\nK", predict=True)')
    button(stepper, "Next").tap()
    expect(stepper).to_contain_text("Go on!")
    button(stepper, "Next").tap()
    expect(status(stepper)).to_contain_text("Is that a legal return?")
    assert "fault" not in stepper.inner_html().lower().replace("no, a fault", "")
    button(stepper, "Yes, a return").tap()
    expect(status(stepper)).to_contain_text(
        "Not quite. Fault! Ben's 2 3 is not good enough. 6 7 beats 2 3"
    )
    expect(button(stepper, "Next")).to_be_disabled()
    expect(button(stepper, "Why?")).to_have_attribute("aria-expanded", "true")
    expect(deciding_beat(stepper)).to_have_accessible_name(re.compile("A higher number?"))
    expect(stepper.locator(".cw-acted")).to_contain_text("= 13")
    expect(status(stepper)).to_have_count(1)


def test_in_a_game_it_asks_which_rule_lets_a_shot_through(exported):
    game = tennis.Game.from_position(("A♥", "3"), "Q♦")
    game.play("A")
    stepper = exported(cw.RallyStepper(game, step=1, predict=True))
    expect(status(stepper)).to_contain_text("Which rule makes that a return?")
    expect(stepper.get_by_role("img", name="a deciding card")).to_have_count(0)
    button(stepper, "Ace beats faces").click()
    expect(status(stepper)).to_contain_text("Right! Ana returns Q♦ with A♥.")


def test_autoplay_runs_to_the_end(exported, page):
    page.clock.install()
    stepper = exported(cw.RallyStepper("2, 3, 4, pass"))
    in_menu(stepper, "Autoplay").click()
    for step in (1, 2, 3):
        expect(stepper.locator("[aria-current=step] b")).to_have_text(str(step + 1))
        page.clock.run_for(2300)
    expect(in_menu(stepper, "Autoplay")).to_be_visible()
    expect(status(stepper)).to_contain_text("Ana wins the round")


@pytest.mark.parametrize("theme", ["Light", "Dark"])
def test_it_is_accessible_and_fits_a_phone(notebook, theme):
    notebook.theme(theme)
    stepper = notebook.show(f"w = cw.RallyStepper({GAME}, step=20, hands='first'); w")
    button(stepper, "Why?").click()
    assert_accessible(stepper)
    notebook.python("w.layout.width = '360px'")
    expect(stepper).to_have_css("width", "360px")
    assert_fits(stepper)
    assert_accessible(stepper)


def test_a_hand_of_26_stays_inside_the_court_on_a_phone(exported, page):
    page.set_viewport_size({"width": 360, "height": 800})
    ranks = ["A", *range(2, 11), "J", "Q", "K"]
    reds = " ".join(f"{rank}{suit}" for suit in "♥♦" for rank in ranks)
    stepper = exported(cw.RallyStepper(tennis.Game.from_position((reds, "2♣ 3♣"))))
    holding = stepper.locator(".cw-near .cw-holding")
    room = holding.bounding_box()
    cards = [card.bounding_box() for card in holding.locator(".cw-card").all()]
    assert len(cards) == 26
    assert len({card["y"] for card in cards}) > 1
    assert max(card["x"] + card["width"] for card in cards) <= room["x"] + room["width"] + 1


def test_the_current_move_stays_in_view_when_the_list_shrinks(exported, page, game):
    stepper = exported(cw.RallyStepper(game))
    in_menu(stepper, "Last").click()
    page.set_viewport_size({"width": 900, "height": 480})  # Any narrower, and it has no list.
    expect(stepper.locator("[aria-current=step]")).to_be_in_viewport(ratio=0.9)
    assert stepper.locator(".cw-rounds").evaluate("(list) => list.scrollTop") > 0
