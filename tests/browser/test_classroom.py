"""The desk and its room, in JupyterLab as it runs on a laptop."""

import re
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits, button, status
from tests.browser.chromium import closed_page
from tests.browser.classroom import (
    PHONE,
    Phone,
    close_room,
    desk_of,
    look,
    open_room,
    sheet,
    tab,
    votes,
    whole_lesson,
)
from tests.browser.screens import assert_one_screen, smallest_text
from tests.browser.test_markbook import drop
from tests.quiz import classes
from tests.room.wires import Wire

QUIZ = "cw.Classroom(cw.Quiz(['wins: K 2 against J 8', 'return: 7 from Q 4 2'], title='Two'))"


@pytest.fixture(autouse=True)
def _no_room_is_left_open(lab):
    yield
    Wire(f"{lab.url}/cardwidgets/desk?token={lab.token}").do("close")


@pytest.fixture
def new_phone(browser):
    with ExitStack() as stack:
        yield lambda address: Phone(stack.enter_context(closed_page(browser, **PHONE)), address)


def shown(notebook, cell):
    notebook.page.set_viewport_size({"width": 1280, "height": 800})
    notebook.run(cell)
    desk = desk_of(notebook)
    desk.scroll_into_view_if_needed()
    return desk


def saved(target):
    with target.page.expect_download() as saving:
        target.click()
    return saving.value.suggested_filename, saving.value.path().read_text("utf-8")


def test_a_whole_lesson(browser, lab, page, tmp_path):
    page.set_viewport_size({"width": 1280, "height": 800})
    whole_lesson(browser, lab.open(page), tmp_path)


def test_all_that_comes_before_a_lesson_is_a_button(notebook):
    desk = shown(notebook, "cw.Classroom()")
    assert_accessible(desk)
    look(desk)
    name, text = saved(button(desk, "Save as a page: This walkthrough, to use offline"))
    assert (name, "data-widget" in text) == ("catgirl-tennis-in-ten-minutes.html", True)
    assert "Nicholas Walter" in saved(button(desk, "Save as a page: 4 Card! deck to cut out"))[1]

    desk.get_by_label("Game", exact=True).select_option("fourcard")
    desk.get_by_text("On every printed rule").click()
    desk.get_by_label("A wild or blank is any card you like").check()
    desk.get_by_role("spinbutton").fill("500")
    button(desk, "Make the quiz").click()
    expect(desk.get_by_role("alert")).to_contain_text("from 1 to 200")
    desk.get_by_role("spinbutton").fill("3")
    button(desk, "Make the quiz").dblclick()
    expect(desk).to_contain_text("A quiz of three questions")
    expect(desk.get_by_role("option", name="Quiz")).to_have_text(["Quiz 1"])
    key = saved(button(desk, "Save as a page: Its answer key"))[1]
    assert key.count("4 Card!: A wild or blank is any card you like") == 3
    button(desk, "Print: Its worksheet").click()
    printed = notebook.page.frame_locator("iframe.cardwidgets-printing")
    expect(printed.locator(".question")).to_have_count(3)
    look(desk)

    picker = desk.locator("input[type=file]")
    picker.set_input_files({"name": "a.game", "mimeType": "text/plain", "buffer": b"2, K, pass"})
    expect(desk.get_by_role("alert")).to_contain_text("this is a saved game")
    own = "\ufeffTitle: Café\r\nwins: A against K\r\n".encode("utf-16-le")
    picker.set_input_files({"name": "own.txt", "mimeType": "text/plain", "buffer": own})
    expect(desk.locator("option:checked").first).to_have_text("Café")

    button(desk, "Write your own").click()
    editor = notebook.page.get_by_role("group", name="Editor")
    editor.get_by_role("textbox").fill("# Mine\n\n## Only page\n\nHello, 7B.")
    expect(desk).to_contain_text("Hello, 7B.")
    look(notebook.page)
    button(editor, "Done").click()
    expect(desk.locator("option:checked").first).to_have_text("Mine")
    tab(desk, "Teach")
    expect(desk).to_contain_text("Hello, 7B.")


def test_with_no_room_the_desk_says_why_and_takes_a_show_of_hands(notebook):
    colab = "import os; os.environ['COLAB_RELEASE_TAG'] = 'x'"
    desk = shown(notebook, f"{colab}; desk = {QUIZ}; del os.environ['COLAB_RELEASE_TAG']; desk")
    button(desk, "Open the room").click()
    expect(desk.get_by_role("alert")).to_contain_text("No room can open here")
    desk.get_by_label("Votes for: J 8 wins").fill("12")
    button(desk, "Reveal").click()
    expect(desk.locator(".cw-choice.cw-right")).to_contain_text("12 votes")
    tab(desk, "Marks")
    drop(desk, {"Kim.csv": classes.sheet("Kim", "2211")})
    expect(desk.get_by_role("rowheader", name="Kim")).to_be_visible()
    assert sheet(button(desk, "Download"))[1][0] == "Kim"


def _vote(phone):
    """Any answer will do."""
    if phone.screen.locator(".cw-own").count():
        cards = phone.screen.locator(".cw-own > button:not([aria-disabled=true])")
        for card in cards.all()[:2]:
            if not phone.screen.locator(".cw-main:not([aria-disabled=true])").count():
                card.tap()
        phone.screen.locator(".cw-main").tap()
    elif phone.screen.locator(".cw-declare").count():
        for name in ("circle", "4", "Declare circle 4"):
            phone.press(name)
    else:
        phone.screen.locator(".cw-choice > button").first.tap()


# Counted from each demo's text. 4 Card!'s are four polls on cards, three questions and the odds.
@pytest.mark.parametrize(("game", "asked"), [("tennis", 8), ("fourcard", 8)])
def test_a_clicker_takes_a_room_through_a_demo(notebook, new_phone, tmp_path, game, asked):
    desk = shown(notebook, f"cw.Classroom(cw.demo({game!r}))")
    phone = new_phone(open_room(desk, tmp_path)).join("Kim")
    notebook.page.set_viewport_size({"width": 1024, "height": 768})
    button(desk, "Present").click()
    expect(button(desk, "Stop presenting")).to_be_visible()
    assert smallest_text(desk) >= 20
    look(desk)
    tab(desk, "Together")
    count, keys = 0, notebook.page.keyboard
    while "The end" not in desk.locator(".cw-bar").inner_text():
        notebook.page.wait_for_timeout(400)
        if desk.locator(".cw-prediction:not(.cw-closed), .cw-to-choose, .cw-declare").count():
            expect(votes(desk)).to_contain_text("0 of 1 have answered")
            expect(desk.locator(".cw-vote")).to_have_count(0)
            phone.screen.locator(".cw-top button:not([aria-disabled=true])").first.wait_for()
            phone.fits()
            _vote(phone)
            expect(votes(desk)).to_contain_text("1 of 1 has answered")
            keys.press("PageDown")
            expect(desk.locator(".cw-tally .cw-pill, .cw-votes").first).to_be_visible()
            phone.fits()
            count += 1
            assert_one_screen(desk)
            assert smallest_text(desk) >= 20
            look(desk)
            continue
        keys.press("PageDown")
    assert count == asked
    assert notebook.page.evaluate("document.fullscreenElement !== null")
    assert phone.errors == []


def test_a_quiz_at_their_own_pace_outside_a_secure_context(notebook, new_phone, tmp_path):
    desk = shown(notebook, QUIZ)
    phone = new_phone(open_room(desk, tmp_path).replace("127.0.0.1", "school.test"))
    assert phone.page.evaluate("isSecureContext") is False
    phone.press("Join")
    expect(phone.screen.get_by_role("alert")).to_contain_text("Type your name first")
    phone.press("Make one up")
    name = phone.screen.get_by_label("Your name").input_value()
    phone.button("Join").dblclick()
    tab(desk, "Own pace")
    phone.press("J 8 wins")
    phone.screen.locator(".cw-quiz-reasons button").first.wait_for()
    phone.fits()
    phone.press(re.compile("higher number"))
    expect(phone.says).to_contain_text("Right!")
    assert_accessible(phone.screen)
    phone.fits()
    phone.button("Next").dblclick()
    phone.press(re.compile("^4"))
    phone.press(re.compile("^Play"))
    expect(phone.says).to_contain_text("Not quite")
    phone.fits()
    phone.press("Next")
    expect(phone.says).to_contain_text("You got 1 of 2 right")
    assert_accessible(desk)

    close_room(desk)
    expected = [["Name", "Total", "Out of", "Two (out of 2)"], [name, "1", "2", "1"]]
    assert sheet(button(desk, "Download")) == expected
    notebook.restart_kernel()
    desk = shown(notebook, QUIZ)
    button(desk, "Resume").click()
    tab(desk, "Marks")
    expect(desk.get_by_role("rowheader", name=name)).to_be_visible()
    assert sheet(button(desk, "Download")) == expected


def test_the_door_and_names_that_stay_text(notebook, new_phone, tmp_path):
    desk = shown(notebook, "cw.Classroom()")
    address, script = open_room(desk, tmp_path), "<img src=x onerror=window.x=1>"
    phone = new_phone(address).join(script)
    tab(desk, "Play")
    button(desk, "4 Card!").click()
    expect(desk.get_by_role("list", name="Games")).to_contain_text(script)
    expect(phone.says).to_contain_text(script)
    tab(desk, "Own pace")
    tab(desk, "Marks")
    expect(desk.get_by_role("rowheader").first).to_have_text(script)
    assert (notebook.page.evaluate("window.x"), phone.page.evaluate("window.x")) == (None, None)

    tab(desk, "Room")
    button(desk, script).click()
    desk.get_by_label("Name").fill("Kim")
    button(desk, "Rename").click()
    button(desk, "Lock the door").click()
    expect(status(desk)).to_contain_text("The door is locked")
    assert_fits(desk)
    second_tab = Phone(phone.page.context.new_page(), address)
    second_tab.screen.get_by_label("Your name").fill("Lee")
    second_tab.press("Join")
    expect(second_tab.screen.get_by_role("alert")).to_contain_text("The door is locked")
    second_tab.join("kim")  # Their own name, typed again, is still them.
    expect(phone.says).to_contain_text("on another tab")
    phone.press("Use this tab")
    third_tab = Phone(phone.page.context.new_page(), address)
    expect(second_tab.says).to_contain_text("on another tab")
    third_tab.press("I am Kim")
    expect(phone.says).to_contain_text("on another tab")
    phone.button("Use this tab").press("Enter")  # So soon, a tap would be half of a double tap.
    phone.button("Next").wait_for()

    button(desk, "Kim").click()
    button(desk, "Remove").click()
    button(desk, "Yes, remove").click()
    expect(phone.says).to_contain_text("taken you out of the room")
    phone.page.reload()
    expect(phone.screen.get_by_label("Your name")).to_be_visible()


def test_a_reloaded_desk_goes_on_with_its_quiz_and_its_place(notebook, new_phone, tmp_path):
    desk = shown(notebook, "import cardwidgets as cw\ncw.Classroom()")
    desk.get_by_text("On every printed rule").click()
    desk.get_by_label("A coin picks the first server").check()
    desk.get_by_label("Draw seven, discard two").check()
    button(desk, "Make the quiz").click()
    expect(desk).to_contain_text("A quiz of")
    phone = new_phone(open_room(desk, tmp_path)).join("Kim")
    tab(desk, "Together")
    for _ in range(2):
        phone.screen.locator(".cw-choice > button:not([aria-disabled])").first.tap()
        expect(votes(desk)).to_contain_text("1 of 1")
        if _ == 0:
            button(desk, "Reveal").click()
            button(desk, "Next").click()
            expect(votes(desk)).to_contain_text("0 of 1")
    for again in (notebook.reload, notebook.run_all):
        again()
        expect(desk).to_contain_text("Question 2 of")
        expect(votes(desk)).to_contain_text("1 of 1")
        expect(phone.says).to_contain_text("Your vote is in")
        expect(button(desk, "Resume")).to_have_count(0)

    notebook.restart_kernel()
    tab(desk, "Prepare")
    for _ in range(2):
        desk.get_by_label("What to teach").select_option("demo-fourcard")
        expect(desk.locator("option:checked").first).to_have_text("Quiz 1")
        tab(desk, "Marks")
        tab(desk, "Prepare")
    button(desk, "Run the cells").click()
    expect(desk).to_contain_text("Question 2 of")
    close_room(desk)
    expect(desk.get_by_role("rowheader", name="Kim")).to_be_visible()
    expect(button(desk, "Resume")).to_have_count(0)
