"""Practice hears of what was missed anywhere, and its progress outlasts tabs and months."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import button, in_menu, status

DAY = 24 * 60 * 60
NOTES = """() => Object.keys(localStorage).filter((key) => key.startsWith("cardwidgets.note."))
    .map((key) => key.split(".").at(-1)).sort()"""
RETURN_A_KING = "tennis.Game.from_position(('9 A Q', '2 3'), 'K', turn=0)"
WON = "tennis.play_out(tennis.Game(1), 'strong', 'random')"

# A cell, what is pressed in it, and the note that this leaves.
MISSES = [
    ("cw.Quiz('next: let')", ["Only Ana draws two cards, then serves"], "missed let"),
    ("cw.ShotComparer('A', '2', reveal=False)", ["They match"], "missed ace-is-low"),
    ("cw.RallyStepper('K, J Q', predict=True, step=2)", ["No, a fault"], "missed more-faces"),
    (
        "cw.RoundStepper('x 4 against x 2', predict=True, step=1)",
        ["Nobody scores"],
        "missed same-shape",
    ),
    ("cw.first_game()", ["3 of clubs", "Play"], "missed higher-number"),
    (
        f"t = cw.TennisTable(); t.game = {RETURN_A_KING}; t",
        [re.compile("^Ace of"), re.compile("^Queen of"), "Play"],
        "missed no-ace-with-face",
    ),
    (
        "cw.Referee()",
        ["Done", "Ana serves", "Add Ace", "Play", "Add King", "Play"],
        "missed ace-beats-faces",
    ),
]


def solve(practice, look=lambda: None):
    """With every hint."""
    expect(status(practice)).to_contain_text("Win the round")
    ready = practice.locator(":not([aria-disabled])")
    solved = button(practice, "Next").and_(ready)
    while not solved.count():
        for name, outcome in (("Hint", "Show me"), ("Show me", "Play")):
            button(practice, name).click()
            expect(button(practice, outcome)).to_be_enabled()
            look()
        button(practice, "Play").click()
        expect(solved.or_(button(practice, "Hint").and_(ready))).to_be_visible()
        look()


def test_every_kind_of_widget_notes_a_miss_and_nothing_else_does(notebook):
    page = notebook.page
    shown = notebook.show("cw.ShotComparer('A', '2', reveal=False)")
    button(shown, "Just show me").click()
    notebook.show(f"t = cw.TennisTable(); t.game = {WON}; t")
    right = notebook.show("cw.ShotComparer('A', '2', reveal=False)")
    button(right, "The second wins").click()
    assert page.evaluate(NOTES) == []
    for count, (cell, presses, _) in enumerate(MISSES, start=1):
        widget = notebook.show(cell)
        for name in presses:
            widget.get_by_role("button", name=name, exact=True).click()
        page.wait_for_function(f"({NOTES})().length === {count}")
    assert page.evaluate(NOTES) == sorted(note for *_, note in MISSES)

    practice = notebook.show("cw.Practice()")
    expect(practice.get_by_role("listitem").filter(has_text="Tomorrow:")).to_have_count(len(MISSES))
    page.wait_for_function(f"({NOTES})().length === 0")


def test_a_cat_that_was_beaten_at_any_table_is_on_the_ladder(notebook):
    table = notebook.show(f"t = cw.TennisTable('steady'); g = {WON}; g.undo(); t.game = g; t")
    button(table, "Their turn").click()
    expect(table.locator(".cw-cheer")).to_contain_text("You win!")
    notebook.page.wait_for_function(f"({NOTES})().length === 1")
    practice = notebook.show("cw.Practice()")
    expect(button(practice, "Biscuit steady Beaten ✓")).to_be_visible()
    expect(button(practice, "Shadow strong Next")).to_be_visible()


@pytest.mark.smoke
def test_progress_outlasts_two_tabs_a_summer_and_start_again(lab, page):
    first, second = lab.open(page), lab.open(page.context.new_page())
    one, other = first.show("cw.Practice()"), second.show("mine = cw.Practice(); mine")
    button(one, "Start the puzzle").click()
    solve(one)
    button(other, "Today's puzzle").click()
    solve(other)
    quiz = first.show("cw.Quiz('next: let')")
    button(quiz, MISSES[0][1][0]).click()
    expect(status(quiz)).to_contain_text("Not quite")
    for notebook in (first, second):
        notebook.shut_down()

    autumn = page.context.new_page()
    autumn.clock.set_system_time(page.evaluate("Date.now()") / 1000 + 70 * DAY)
    notebook = lab.open(autumn)
    practice = notebook.show("p = cw.Practice(); p")
    expect(status(practice)).to_contain_text("A rule that you missed is back.")
    expect(button(practice, "Resume")).to_have_count(0)
    held = notebook.python("print(p._work['files']['main'])")
    assert re.findall(r"\d (.+)", held) == ["finished 1", "finished today", "missed let"]
    pieces = "Object.values(localStorage).filter((text) => text.includes('\"lasting\"')).length"
    autumn.wait_for_function(f"{pieces} === 1")

    in_menu(practice, "Start again").click()
    expect(status(practice)).to_contain_text("Try your first tennis puzzle.")
    practice = notebook.show("cw.Practice()")
    expect(status(practice)).to_contain_text("Try your first tennis puzzle.")
    in_menu(practice, "Resume").click()
    button(practice, "Start the questions").click()
    expect(practice).to_contain_text("Question 1 of 1 · Catgirl Tennis")
    practice.locator(".cw-choice > button").first.click()
    button(practice, "Next").click()
    expect(practice).to_contain_text(re.compile("(Tomorrow|In three days): A let gives both"))
    notebook.shut_down()


def begin_a_game(practice):
    """Gives what the hand is after the discards."""
    button(practice, "Biscuit steady").click()
    cards = practice.get_by_role("group", name="Your hand").get_by_role("button")
    for place in (0, 1):
        cards.nth(place).click()
    button(practice, "Discard").click()
    return hand(practice)


def hand(practice):
    cards = practice.get_by_role("group", name="Your hand").get_by_role("img")
    expect(cards).to_have_count(5)
    return [card.get_attribute("aria-label") for card in cards.all()]


def test_each_learner_goes_on_with_their_own_game_on_the_ladder(notebook):
    first = begin_a_game(notebook.show("cw.Practice()"))
    practice = notebook.show("cw.Practice()")
    expect(button(practice, "Biscuit steady Playing")).to_be_visible()
    in_menu(practice, "Start again").click()
    second = begin_a_game(practice)
    assert first != second

    for held in (second, first, second):
        practice = notebook.show("cw.Practice()")
        button(practice, "Play Biscuit").click()
        assert hand(practice) == held
        expect(button(practice, "Resume")).to_have_count(0)
        button(practice, "Back").click()
        work = practice.locator("[data-cw-work]").first
        before = work.get_attribute("data-cw-work")
        in_menu(practice, "Resume").first.click()
        expect(work).not_to_have_attribute("data-cw-work", before)


def test_two_on_one_page_agree_and_one_can_start_again(notebook):
    notebook.run("cw.Practice()", "cw.Practice()")
    expect(notebook.widgets).to_have_count(2)
    one, other = notebook.widgets.all()
    button(one, "Start the puzzle").click()
    solve(one)
    expect(status(other)).to_contain_text("Try today's puzzle.")
    button(one, "Back").click()
    in_menu(one, "Start again").click()
    for name in ("Today's puzzle", "Back"):
        button(one, name).click()
    notebook.python("pass")
    for practice in (one, other):
        expect(status(practice)).to_contain_text("Try your first tennis puzzle.")


def test_a_puzzle_is_gone_on_with_until_the_next_learner_starts_again(notebook):
    practice = notebook.show("cw.Practice()")
    button(practice, "Start the puzzle").click()
    button(practice, "Hint").click()
    expect(button(practice, "Show me")).to_be_visible()

    practice = notebook.show("cw.Practice()")
    expect(status(practice)).to_contain_text("Go on with your puzzle.")
    button(practice, "Go on").click()
    expect(button(practice, "Show me")).to_be_visible()
    button(practice, "Back").click()
    in_menu(practice, "Start again").click()
    expect(status(practice)).to_contain_text("Try your first tennis puzzle.")

    practice = notebook.show("cw.Practice()")
    expect(practice).to_contain_text("A fresh start.")
    button(practice, "Start the puzzle").click()
    expect(button(practice, "Hint")).to_be_visible()
    expect(button(practice, "Resume")).to_have_count(0)
    button(practice, "Back").click()
    in_menu(practice, "Resume").click()
    button(practice, "Go on").click()
    expect(button(practice, "Show me")).to_be_visible()


def test_a_whole_class_keeps_its_progress_and_a_wrong_file_is_taken_back(notebook):
    def open_file(puzzles):
        lines = "".join(f"2020-01-02 solved {number + 1}\n" for number in range(puzzles))
        text = f"Format: cardwidgets practice 1\n{lines}End\n".encode()
        file = {"name": "practice.txt", "mimeType": "text/plain", "buffer": text}
        practice.locator("input[type=file]").set_input_files(file)
        expect(practice).to_contain_text(f"Puzzles: {puzzles} solved.")

    practice = notebook.show("cw.Practice()")
    for puzzles in range(1, 13):
        open_file(puzzles)
        in_menu(practice, "Start again").click()
        expect(practice).to_contain_text("A fresh start.")
    practice = notebook.show("cw.Practice()")
    expect(practice).to_contain_text("A fresh start.")
    expect(in_menu(practice, "Resume")).to_have_count(12)
    oldest = practice.locator(".cw-kept-list .cw-row").last
    expect(oldest).to_contain_text("Practice since 2 January: one puzzle solved")
    button(oldest, "Resume").click()
    expect(practice).to_contain_text("Puzzles: 1 solved.")

    open_file(5)
    expect(practice).to_contain_text("The file was added.")
    in_menu(practice, "Resume").first.click()
    expect(practice).to_contain_text("Puzzles: 1 solved.")
