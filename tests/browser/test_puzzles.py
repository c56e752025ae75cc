"""A puzzle on a walkthrough's page, with Python and without."""

from playwright.sync_api import expect

import cardwidgets as cw
from cardwidgets import tennis
from tests.browser.checks import assert_accessible, assert_fits, button, status

TEXT = "# Puzzles\n## Find the win\n```puzzle\n2 shots, seed 7\n```\nThat was hard."
PUZZLE = tennis.puzzle(2, 7)


def test_a_miss_is_shown_failing_and_the_hints_lead_to_the_win(notebook):
    walk = notebook.show(f"cw.Walkthrough({TEXT!r})")
    button(walk, "5 of diamonds").click()
    button(walk, "Play").click()
    expect(status(walk)).to_contain_text("Choose your last shot.")
    button(walk, "Hint").click()
    expect(walk).to_contain_text("No shot wins in time from here.")
    button(walk, "Queen of diamonds").click()
    button(walk, "Play").click()
    expect(walk).to_contain_text("The win got away with your first shot")
    assert_accessible(walk)
    button(walk, "Try again").click()
    for said in ("Choose your last shot.", "you win the round!"):
        expect(walk).not_to_contain_text("That was hard.")
        button(walk, "Hint").click()
        button(walk, "Show me").click()
        expect(button(walk, "Play")).to_be_enabled()
        button(walk, "Play").click()
        expect(status(walk)).to_contain_text(said)
    expect(walk).to_contain_text(PUZZLE.idea.name)
    expect(walk).to_contain_text("That was hard.")


def test_an_exported_page_steps_through_the_solution_on_one_small_screen(exported, page):
    page.set_viewport_size({"width": 360, "height": 520})
    walk = exported(cw.Walkthrough(TEXT))
    for card in PUZZLE.draws:
        expect(walk.locator(".cw-draws").get_by_role("img", name=card.name)).to_be_in_viewport()
    expect(walk).not_to_contain_text(PUZZLE.idea.name)
    assert_fits(walk, upright=True)
    for name in ("Show the solution", "Next shot", "Next shot"):
        button(walk, name).click()
    expect(walk).to_contain_text(PUZZLE.idea.name)
    button(walk, "Back to the start").click()
    expect(status(walk)).to_contain_text("Win the round within 2 shots.")
