"""What a widget says when Python does not answer, followed to the letter."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, button, status
from tests.browser.lab import PATIENCE_MS

# The widget's cell cannot run by itself.
CELLS = ("import cardwidgets as cw\nshots = 'K 6', 'J Q'", "cw.ShotComparer(*shots)")


def assert_it_works_again(comparer):
    expect(comparer.get_by_role("alert")).to_have_count(0, timeout=PATIENCE_MS)
    expect(status(comparer)).to_contain_text("J Q beats K 6", timeout=PATIENCE_MS)
    comparer.get_by_role("textbox", name="First shot").fill("A")
    expect(status(comparer)).to_contain_text("A beats J Q")


def stop_a_stuck_bot(notebook):
    table = notebook.show(
        "def stuck(view):\n    import time\n    while True:\n        time.sleep(0.1)",
        "cw.TennisTable(opponent=stuck, seed=1)",
    )
    cards_in_hand = table.get_by_role("group", name="Your hand").get_by_role("button")
    for cards, move in ((2, "Discard"), (1, "Play")):
        expect(button(table, move)).to_be_visible()
        for card in cards_in_hand.all()[:cards]:
            card.click()
        button(table, move).click()
    expect(table.get_by_role("alert")).to_contain_text("Python is busy")
    expect(table.get_by_role("alert")).to_contain_text("a bot never returns, press “Stop Python”")
    assert_accessible(table)
    button(table, "Stop Python").click()
    expect(table).to_contain_text("was still thinking when it was interrupted")
    expect(table).not_to_contain_text("Python is busy")


def test_a_bot_that_never_returns_can_be_stopped(notebook):
    stop_a_stuck_bot(notebook)


def test_what_was_asked_of_a_busy_python_is_answered_afterwards(notebook):
    comparer = notebook.show(*CELLS)
    notebook.start("import time; time.sleep(600)")
    comparer.get_by_role("textbox", name="First shot").fill("A")
    expect(comparer.get_by_role("alert")).to_contain_text("Python is busy")
    button(comparer, "Stop Python").click()
    expect(status(comparer)).to_contain_text("A beats J Q")
    expect(comparer.get_by_role("alert")).to_have_count(0)


@pytest.mark.parametrize("end", ["restart_kernel", "shut_down"])
def test_with_the_extension_one_click_brings_python_back(notebook, end):
    comparer = notebook.show(*CELLS)
    getattr(notebook, end)()
    expect(comparer.get_by_role("alert")).to_contain_text("That runs this cell again")
    assert_accessible(comparer)
    button(comparer, "Run the cells").click()
    assert_it_works_again(comparer)


@pytest.mark.parametrize("end", ["restart_kernel", "shut_down"])
def test_without_the_extension_the_words_bring_python_back(notebook, end, request):
    page, comparer = notebook.page, notebook.show(*CELLS)
    mends = "document.documentElement.dataset.cardwidgetsMends"
    page.evaluate(f"delete {mends}")
    request.addfinalizer(lambda: page.evaluate(f"{mends} = 'yes'"))
    getattr(notebook, end)()
    expect(comparer.get_by_role("alert")).to_contain_text(
        "Python has stopped. To go on, open the Kernel menu and choose "
        "“Restart Kernel and Run All Cells”."
    )
    expect(button(comparer, "Run the cells")).to_have_count(0)
    page.get_by_role("menuitem", name="Kernel", exact=True).click()
    page.get_by_role("menu").get_by_text("Restart Kernel and Run All Cells").click()
    if end == "restart_kernel":
        page.get_by_role("dialog").get_by_role("button", name="Confirm").click()
    assert_it_works_again(comparer)
