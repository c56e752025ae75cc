"""A walkthrough with every kind of block: by hand, by clicker, and with no Python."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

import cardwidgets as cw
from cardwidgets import quiz
from tests.browser.checks import (
    PAINTED,
    assert_accessible,
    assert_fits,
    button,
    by_keyboard,
    in_menu,
    present,
    status,
)

EVERY_BLOCK = Path(__file__).parents[1] / "walkthrough" / "samples" / "every-block.md"
SHOW = f"from pathlib import Path; walk = cw.Walkthrough(Path({str(EVERY_BLOCK)!r})); walk"
HOLDS_FOCUS = "(root) => root.contains(document.activeElement)"
LINES = """# Lines
## A rally
```tennis
Players: You, Ben
Ben: 9
  or K      # A face instead.
You: ? J
```
## A wild
```fourcard
? wild as x 4 against x 3
? circle 2 against circle 1
```
"""


def press(widget, *names):
    for name in names:
        button(widget, name).click()


def turn_to(widget, heading):
    press(widget, "Menu", heading)


def on_page(widget, words):
    expect(widget.locator(".cw-walk-progress")).to_have_text(words)


def play_the_first_pages(walk):
    """Up to the choice: one move wrong at first and one right, a right guess and a wrong choice."""
    press(walk, "Next", "Play")
    expect(status(walk)).to_contain_text("First choose from your cards.")
    press(walk, "4 of clubs", "Play")
    expect(status(walk)).to_contain_text("Not allowed. Your 4♣ is not good enough.")
    press(walk, "8 of clubs", "2 of clubs", "Play")
    expect(status(walk)).to_contain_text("A number will do.")
    press(walk, "Queen of clubs", "Play", "Next", "Next")
    expect(status(walk)).to_have_text("What if… It takes four cards to answer.")
    press(walk, "Go back", "Hint", "Show me")
    expect(button(walk, "8 of clubs")).to_have_attribute("aria-pressed", "true")
    press(walk, "Play", "Next", "Queen of clubs", "4 of clubs", "Play")
    expect(status(walk)).to_contain_text("That works too.")
    press(walk, "Next", "Next")
    expect(status(walk)).to_contain_text("you win the round")
    press(walk, "Next", "The second wins")
    expect(status(walk)).to_contain_text("Right! J 8 beats K 2")
    press(walk, "Next", "It scores more points")
    expect(status(walk)).to_contain_text("Not quite. Every round is worth one point.")
    press(walk, "Next")


def test_a_learner_works_through_every_block_in_a_notebook(notebook):
    walk = notebook.show(SHOW)
    play_the_first_pages(walk)
    turn_to(walk, "Which wins?")
    press(walk, "The first wins")  # A second answer counts for nothing.
    walk.get_by_role("textbox").first.fill("A")
    expect(status(walk)).to_contain_text("A beats J 8")
    turn_to(walk, "Odds")
    press(walk, "Next")
    expect(status(walk)).to_contain_text("of 1,000 rounds")
    turn_to(walk, "Play")
    hand = walk.get_by_role("group", name="Your hand").get_by_role("button")
    for place in (0, 1):
        hand.nth(place).click()
    press(walk, "Discard")
    expect(in_menu(walk, "Undo")).to_be_enabled()
    press(walk, "Next")
    walk.get_by_label("Your name").fill("Kim")
    expect(status(walk)).to_contain_text("You got 2 of 6 right")
    with notebook.page.expect_download() as download:
        press(walk, "Download the results")
    notebook.wait_until("walk.name == 'Kim' and walk.page == 10")
    downloaded = Path(download.value.path()).read_bytes().decode()
    assert notebook.python(f"print(walk.results.to_csv() == {downloaded!r})") == "True"
    notebook.python("walk.page = 4")
    expect(walk.get_by_role("heading")).to_have_text("Think")


def test_side_lines_typed_shots_and_wilds_by_keys(notebook):
    walk, keyboard = notebook.show(f"cw.Walkthrough({LINES!r})"), notebook.page.keyboard
    walk.focus()
    by_keyboard(walk.get_by_role("button", name="What if Ben plays K?"))
    expect(status(walk)).to_have_text("What if… A face instead.")
    by_keyboard(button(walk, "Go back"))
    by_keyboard(button(walk, "Next"))
    for typed, said in [("5", "Not allowed."), ("j", "Right!")]:
        walk.get_by_label("Your shot").fill(typed)
        keyboard.press("Enter")
        expect(status(walk)).to_contain_text(said)
    by_keyboard(button(walk, "Next"))
    expect(button(walk, "You: pick card 1")).to_be_focused()
    keyboard.press("3")
    for name in ("x", "1", "Declare x 1"):
        by_keyboard(button(walk, name))
    expect(status(walk)).to_contain_text("Ben scores 3.")
    for name in ("Next", "You: pick card 2"):
        by_keyboard(button(walk, name))
    expect(walk.locator(".cw-total")).to_have_text(["3 in all", "2 in all"])


def test_an_exported_page_is_played_on_a_phone_and_resumed(exported, page, tmp_path):
    page.set_viewport_size({"width": 360, "height": 640})
    walk = exported(cw.Walkthrough(EVERY_BLOCK))
    play_the_first_pages(walk)
    button(walk, "You: pick card 3").tap()
    page.reload()
    expect(status(walk)).to_contain_text("You score 4.")
    expect(walk).to_contain_text("Welcome back.")
    turn_to(walk, "The end")
    expect(walk).not_to_contain_text("Welcome back.")
    press(walk, "Download the results")
    with page.expect_download() as download:
        button(walk, "Save it with no name").click()
    download.value.save_as(tmp_path / "mine.csv")
    assert quiz.merge(tmp_path / "mine.csv").learners[0].score == (2, 6)

    press(walk, "Start again", "Yes, clear them", "Menu")
    walk.locator("input[type=file]").set_input_files(tmp_path / "mine.csv")
    expect(walk.get_by_role("heading")).to_have_text("Check")

    walk = exported(cw.first_game("tennis"))
    corners = set()
    for _ in range(6):
        corners.add(str(button(walk, "Next").bounding_box()))
        press(walk, "Next")
    assert len(corners) == 1


def test_a_page_that_needs_python_says_so(exported):
    with pytest.warns(UserWarning, match="A rally"):
        walk = exported(cw.Walkthrough(LINES))
    press(walk, "Next")
    expect(status(walk)).to_contain_text("needs Python")
    press(walk, "Next")
    expect(status(walk)).to_contain_text("You return 9 with J.")


@pytest.mark.parametrize("presented", [False, True], ids=["phone", "projector"])
def test_a_clicker_goes_there_and_back_through_the_same_states(exported, page, presented):
    width, height = (1024, 768) if presented else (360, 640)
    page.set_viewport_size({"width": width, "height": height})
    page.emulate_media(reduced_motion="reduce", color_scheme="light" if presented else "dark")
    walk = exported(cw.Walkthrough(EVERY_BLOCK.read_text("utf-8") + LINES[LINES.index("## A w") :]))
    if presented:
        present(walk)
    walk.focus()
    seen = [walk.evaluate(PAINTED)]
    while "The end" not in seen[-1]:
        assert_fits(walk, upright=presented)
        assert_accessible(walk)
        page.keyboard.press("PageDown")
        seen.append(walk.evaluate(PAINTED))
        assert seen[-1] != seen[-2]
        assert walk.evaluate(HOLDS_FOCUS)
    assert_accessible(walk)
    assert any("Your wild is x 4" in state for state in seen)
    assert any("What do these cards score?" in state for state in seen) == presented
    for state in reversed(seen[:-1]):
        page.keyboard.press("PageUp")
        assert walk.evaluate(PAINTED) == state
        assert walk.evaluate(HOLDS_FOCUS)


def test_neither_a_held_key_nor_a_double_click_skips_a_vote(exported, page):
    walk = exported(cw.Walkthrough(EVERY_BLOCK, projector=True))
    votes = walk.get_by_role("spinbutton")
    turn_to(walk, "The point")
    for _ in range(5):
        page.keyboard.down("PageDown")
    page.keyboard.up("PageDown")
    expect(votes.first).to_be_focused()
    for key in ("1", "2", "Tab", "7", "Tab", "3"):
        page.keyboard.press(key)
    button(walk, "Next").dblclick()
    expect(walk.locator(".cw-votes")).to_have_text(["12 votes", "7 votes", "3 votes"])
    button(walk, "Next").dblclick()
    expect(votes).to_have_count(2)
    turn_to(walk, "The end")
    expect(status(walk)).to_contain_text("7 of 22 votes were right")


def test_what_follows_a_question_waits_for_its_answer(exported):
    text = "# T\n```choice\nWho?\n- [x] Ana\n- [ ] Ben\n```\nSo it was her."
    walk = exported(cw.Walkthrough(text))
    expect(button(walk, "Ben")).to_be_visible()
    expect(walk).not_to_contain_text("So it was her")
    button(walk, "Ben").click()
    expect(walk).to_contain_text("So it was her")


def test_a_key_picks_a_card_as_soon_as_the_page_has_turned(exported):
    text = "# A\n## One\nHello.\n## Two\n```fourcard\n? wild as x 4 against x 3\n```\n"
    walk = exported(cw.Walkthrough(text))
    press_on_sight = """(root) => new MutationObserver((_, observer) => {
        const card = root.querySelector(".cw-pickable");
        if (card) observer.disconnect();
        card?.dispatchEvent(new KeyboardEvent("keydown", { key: "3", bubbles: true }));
    }).observe(root, { childList: true, subtree: true })"""
    walk.evaluate(press_on_sight)
    press(walk, "Next")
    expect(button(walk, "x")).to_be_visible()
