import re

import pytest
from playwright.sync_api import expect

import cardwidgets as cw
from tests.browser.checks import (
    assert_accessible,
    assert_fits,
    button,
    by_keyboard,
    deciding_beat,
    status,
)


def box(comparer, side):
    return comparer.get_by_role("textbox", name=f"{side} shot")


def test_editing_a_shot_gives_a_new_reason(notebook):
    comparer = notebook.show('w = cw.ShotComparer("K♣ 6♦", "J♥ Q♠"); w')
    expect(status(comparer)).to_contain_text("two face cards against one, so the 6 doesn't count")
    deciding_beat(comparer).click()
    expect(comparer.get_by_role("img", name="a deciding card")).to_have_count(1)  # K cancels J.
    expect(comparer).not_to_contain_text("printed rule")
    expect(comparer).not_to_contain_text("hand of five")
    button(comparer, "More").click()
    expect(comparer).to_contain_text("printed rule")
    expect(comparer).to_contain_text("hand of five")
    button(comparer, "More").click()

    box(comparer, "First").fill("")
    box(comparer, "First").press_sequentially("a 4")
    expect(status(comparer)).to_contain_text("Ace 4 beats J♥ Q♠: an Ace beats face cards")
    expect(comparer).to_contain_text("our ruling")
    button(comparer, "More").click()
    box(comparer, "First").press("End")
    expect(comparer).to_contain_text("Ace 4 would be no shot at all")
    expect(deciding_beat(comparer)).to_have_accessible_name(re.compile("An Ace against"))
    expect(comparer).to_contain_text("Wins")

    box(comparer, "First").press_sequentially(" k")
    expect(box(comparer, "First")).to_have_accessible_description(
        "A 4 K is no shot: an Ace cannot go with a face card."
    )
    expect(status(comparer)).to_contain_text("an Ace cannot go with a face card")
    expect(comparer).not_to_contain_text("Wins")
    assert notebook.python("print(w.first, w.verdict.rule)") == "a 4 k ace-beats-faces"

    notebook.python('w.first = "2 3 4 5 6"')
    expect(box(comparer, "First")).to_have_value("2 3 4 5 6")
    expect(status(comparer)).to_contain_text("five cards against two")


def test_typing_replaces_a_shot_and_deleting_a_rank_takes_its_suit(notebook):
    comparer = notebook.show('cw.ShotComparer("K♣", "2♣ 3♣ 4♣ 5♣")')
    box(comparer, "Second").click()
    for key in ("End", "ArrowLeft", "Backspace"):
        notebook.page.keyboard.press(key)
    expect(status(comparer)).to_contain_text("K♣ beats 2♣ 3♣ 4♣:")
    box(comparer, "First").click()
    notebook.page.keyboard.type("K 10")
    expect(box(comparer, "First")).to_have_value("K 10")
    card = comparer.locator(".cw-acted").get_by_role("img", name="2 of clubs")
    expect(card.locator("text")).to_have_count(1)


def test_examples_swapping_and_turning_around_by_touch(notebook):
    comparer = notebook.show("cw.ShotComparer()")
    comparer.get_by_role("combobox").select_option(label="Example 8: K against 2 3 4 5")
    expect(status(comparer)).to_contain_text("four cards against one")
    button(comparer, "Swap").tap()
    expect(box(comparer, "Second")).to_have_value("K♣")
    comparer.get_by_role("button", name="Take away the 2").tap()
    expect(status(comparer)).to_contain_text("K♣ beats 3♣ 4♣ 5♣")


def test_picking_from_the_pad_by_keyboard(notebook):
    comparer = notebook.show('cw.ShotComparer("9♠", "10♥")')
    box(comparer, "First").focus()
    for name in ("Pick the first cards", "Add 2"):
        by_keyboard(button(comparer, name))
    expect(status(comparer)).to_contain_text("9♠ 2 beats 10♥")
    expect(button(comparer, "Pick the first cards")).to_have_attribute("aria-pressed", "true")
    assert_accessible(comparer)
    by_keyboard(button(comparer, "Delete"))
    expect(status(comparer)).to_contain_text("10♥ beats 9♠")
    by_keyboard(button(comparer, "Pick the first cards"))
    expect(button(comparer, "Add 2")).to_have_count(0)
    expect(button(comparer, "Pick the first cards")).to_be_focused()


def test_predicting_gives_nothing_away(notebook):
    comparer = notebook.show('cw.ShotComparer("K 6", "J Q", reveal=False)')
    asked = comparer.inner_html().replace('<div class="cw-beats"></div>', "")
    for spoiler in ("beats", "loses", "Wins", "deciding", "face", "marked", "%", "turn it"):
        assert spoiler not in asked
    button(comparer, "The first wins").click()
    expect(status(comparer)).to_contain_text("Not quite. J Q beats K 6")
    box(comparer, "Second").fill("Q 6")
    expect(status(comparer)).to_contain_text("Which shot is better, K 6 or Q 6?")
    button(comparer, "They match").click()
    expect(status(comparer)).to_contain_text("Right! K 6 matches Q 6")


@pytest.mark.parametrize("theme", ["Light", "Dark"])
def test_it_is_accessible_and_fits_a_phone(notebook, theme):
    notebook.theme(theme)
    comparer = notebook.show(
        'w = cw.ShotComparer("A 4 5 6 7 8", "K Q J 10", layout={"width": "360px"}); w'
    )
    box(comparer, "First").fill("A 4 5 6 7 8x")
    expect(comparer).to_contain_text("Cannot read")
    comparer.get_by_role("button", name="Pick the first").click()
    assert_accessible(comparer)
    assert_fits(comparer)


def test_an_exported_comparer_keeps_its_reveal_and_its_examples(exported):
    comparer = exported(cw.ShotComparer("K 6", "J Q", reveal=False))
    expect(comparer.get_by_role("textbox")).to_have_count(0)
    button(comparer, "The second wins").click()
    expect(status(comparer)).to_contain_text("Right!")
    comparer.get_by_role("combobox").select_option(label="Example 7: A against 2")
    button(comparer, "Swap").click()
    button(comparer, "The first wins").click()
    expect(status(comparer)).to_contain_text("Right! 2♣ beats A♣")
    expect(comparer).not_to_contain_text("turn it around")
