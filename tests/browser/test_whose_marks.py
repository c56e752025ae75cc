"""Whose answers they are, which attempt, and whether the screen and the totals agree."""

import re

import pytest
from playwright.sync_api import expect

import cardwidgets as cw
from cardwidgets import quiz
from cardwidgets.quiz.results.results_files import parse_results
from tests.browser.checks import assert_accessible, assert_fits, button, in_menu, present, status
from tests.browser.test_quiz import download, open_file
from tests.quiz.classes import in_format_1

LINES = ["next: let", "wins: A against K"]
RIGHT = "Both draw two cards, then Ana serves"
CHOICE = "# Who\n## Serving\n```choice\nWho serves?\n- [x] Ben\n- [ ] Kim\n```\n"
INSECURE = "delete Crypto.prototype.randomUUID"


def name_box(widget):
    return widget.get_by_role("textbox", name="Your name")


def saved(widget, **options):
    return parse_results(download(widget, **options))


@pytest.fixture(params=["notebook", "page"])
def widget(request):
    if request.param == "notebook":
        return request.getfixturevalue("notebook").show(f"cw.Quiz({LINES!r})")
    request.getfixturevalue("page").add_init_script(INSECURE)
    return request.getfixturevalue("exported")(cw.Quiz(LINES))


def test_a_second_learner_is_asked_whose_the_answers_are(widget):
    button(widget, RIGHT).click()
    unnamed = saved(widget, unnamed=True)
    name_box(widget).press_sequentially("Kim")
    button(widget, "They are mine").click()
    kims = saved(widget)
    assert (kims.name, kims.attempt) == ("Kim", unnamed.attempt)

    name_box(widget).fill("Mo")
    expect(widget.get_by_role("alert")).to_have_text(re.compile("given by Kim. Whose are they?"))
    assert saved(widget).name == "Kim"
    widget.page.set_viewport_size({"width": 360, "height": 800})
    assert_fits(widget)
    assert_accessible(widget)
    button(widget, "Cancel").click()
    expect(widget.get_by_role("alert")).to_have_count(0)
    widget.page.set_viewport_size({"width": 1200, "height": 800})  # A phone hides the name now.
    expect(name_box(widget)).to_have_value("Kim")

    name_box(widget).fill("Mo")
    button(widget, "Not mine: start my own").dblclick()
    expect(button(widget, "Question 1: to do")).to_be_visible()
    button(widget, RIGHT).click()
    mos = saved(widget)
    assert [each.name for each in quiz.merge([unnamed, kims, mos]).learners] == ["Kim", "Mo"]
    assert mos.attempt not in ("", kims.attempt)

    button(widget, "Resume").click()
    expect(name_box(widget)).to_have_value("Kim")
    assert saved(widget).attempt == kims.attempt
    open_file(widget, mos.to_csv().encode())
    expect(name_box(widget)).to_have_value("Mo")
    assert saved(widget).attempt == mos.attempt


def test_answers_with_no_name_are_not_handed_to_the_next_learner(widget):
    button(widget, RIGHT).click()
    name_box(widget).press_sequentially("Mo")
    button(widget, "Not mine: start my own").click()
    expect(button(widget, "Question 1: to do")).to_be_visible()
    expect(name_box(widget)).to_have_value("Mo")
    expect(widget).to_contain_text("Answers by someone who gave no name: 1 of 2")


def test_a_name_is_given_once_for_every_quiz_and_walkthrough(notebook):
    cells = [f"cw.Quiz({LINES!r})", f"w = cw.Quiz({LINES!r}); w", f"cw.Walkthrough({CHOICE!r})"]
    notebook.show(*cells)
    first, second, walk = (notebook.widgets.nth(place) for place in range(3))
    name_box(first).press_sequentially("Kim Li")
    for widget in (second, walk):
        expect(name_box(widget)).to_have_value("Kim Li")
    button(second, RIGHT).click()
    notebook.wait_until("w.results.name == 'Kim Li'")
    button(walk, "Ben").click()
    assert saved(walk).name == "Kim Li"

    notebook.run_all()
    expect(button(second, "Resume")).to_be_visible()
    expect(name_box(second)).to_have_value("Kim Li")
    button(first, RIGHT).click()
    button(walk, "Not me").click()
    expect(name_box(second)).to_have_value("")
    notebook.page.keyboard.type("Mo")
    expect(name_box(second)).to_have_value("Mo")
    assert saved(first).name == "Kim Li"
    button(second, "Resume").click()
    expect(name_box(second)).to_have_value("Kim Li")


def test_a_remembered_name_never_lands_on_answers_that_have_none(widget):
    button(widget, RIGHT).click()
    unnamed = download(widget, unnamed=True)
    name_box(widget).fill("Mo")
    button(widget, "Not mine: start my own").click()
    expect(button(widget, "Question 1: to do")).to_be_visible()
    open_file(widget, unnamed)
    expect(button(widget, "Question 1: right")).to_be_visible()
    expect(name_box(widget)).to_have_value("")
    in_menu(widget, "Download").click()
    expect(widget.get_by_label("Whose answers are these?")).to_have_value("Mo")


def test_the_next_learner_can_start_when_python_has_stopped(notebook):
    widget = notebook.show(f"cw.Quiz({LINES!r}, name='Kim')")
    button(widget, RIGHT).click()
    kims = saved(widget)
    notebook.restart_kernel()
    name_box(widget).fill("Mo")
    assert saved(widget).attempt == kims.attempt
    button(widget, "Not mine: start my own").click()
    expect(button(widget, "Question 1: to do")).to_be_visible()
    button(widget, RIGHT).click()
    mos = saved(widget)
    assert (mos.name, mos.score, mos.attempt == kims.attempt) == ("Mo", (1, 2), False)


def test_work_that_was_kept_in_format_1_is_resumed(exported, page):
    walk = exported(cw.Walkthrough(CHOICE))
    text = (
        '{"page":1,"step":0}\nName,Quiz,Number,Of,Part,Question,Code,Format\n'
        "Kim,Who,1,1,quiz,choice: Who serves? | [x] Ben | [ ] Kim,answer 1,cardwidgets results 1"
    )
    keep = """(text) => localStorage.setItem("cardwidgets.work.1.old", JSON.stringify({ id: "old",
        cell: [`${location.pathname} ${document.title}`], text, whose: "Kim", time: Date.now(),
    }))"""
    page.evaluate(keep, text)
    page.reload()
    button(walk, "Resume").click()
    expect(status(walk)).to_contain_text("You got 1 of 1 right")


def test_a_file_in_format_1_gains_an_identity_and_keeps_it(exported, page):
    widget = exported(cw.Quiz(["A vs 2", "K vs 2"]))
    open_file(widget, in_format_1("Kim", "2", quiz.read(["A vs 2", "K vs 2"])))
    expect(name_box(widget)).to_have_value("Kim")
    first = saved(widget)
    page.reload()
    assert first.attempt == saved(widget).attempt != ""


def test_everyone_who_opens_one_walkthrough_has_an_attempt_of_their_own(exported, page):
    attempts = []
    for _ in range(2):
        walk = exported(cw.Walkthrough(CHOICE))
        for name in ("Ben", "Next"):
            button(walk, name).click()
        name_box(walk).fill("Sam")
        attempts.append(saved(walk).attempt)
        page.evaluate("sessionStorage.clear()")  # The next visit is in another tab.
    page.reload()
    button(walk, "Resume").click()
    expect(button(walk, "Download the results")).to_be_visible()
    expect(name_box(walk)).to_have_value("Sam")
    assert attempts[0] != attempts[1] == saved(walk).attempt
    name_box(walk).fill("Mo")
    button(walk, "Not mine: start my own").click()
    button(walk, "Kim").click()
    mos = saved(walk)
    assert (mos.name, mos.score, mos.attempt in attempts) == ("Mo", (0, 1), False)


def test_a_widget_that_was_saved_half_done_is_not_one_attempt_for_all(exported):
    half_done = cw.Quiz(LINES)
    held = {"name": "Sam", "_answers": {"0": 0}, "_attempt": half_done.results.attempt}
    traits = half_done._exported() | held
    half_done._exported = lambda: traits
    assert saved(exported(half_done)).attempt not in ("", held["_attempt"])


@pytest.mark.parametrize(
    ("first", "said", "total"),
    [
        ("Next", "Right! You saw the answer first, so this earns no mark", "That is the end"),
        ("Kim", "Right! Only your first try counts", "You got 0 of 1 right"),
        ("Ben", re.compile(r"^Right!\s*$"), "You got 1 of 1 right"),
    ],
)
def test_an_answer_that_earns_no_mark_says_so(exported, first, said, total):
    walk = exported(cw.Walkthrough(CHOICE))
    for name in (first, "Previous", "Ben"):
        button(walk, name).click()
    expect(status(walk)).to_contain_text(said)
    button(walk, "Next").click()
    expect(status(walk)).to_contain_text(total)


def test_so_does_a_move_that_was_shown_first(exported):
    walk = exported(cw.first_game("tennis"))
    for name in ("Hint", "Show me", "Play"):
        button(walk, name).click()
    expect(status(walk)).to_contain_text("You saw the answer first, so this earns no mark.")


def test_corrected_votes_stay_in_a_notebook(notebook):
    widget = notebook.show("w = cw.Quiz(['A against 2', 'K against 2'], projector=True); w")
    boxes = widget.get_by_role("spinbutton")
    boxes.first.fill("12")
    for name in ("Reveal", "Correct the votes"):
        button(widget, name).click()
    boxes.first.fill("2")
    boxes.last.fill("19")
    for name in ("Next", "Reveal"):
        button(widget, name).click()
    notebook.wait_until("w.results.entries[1].is_done")
    button(widget, "Next").click()
    expect(widget).to_contain_text("19 of 21 votes were right")
    assert saved(widget, unnamed=True).entries[0].hands == {"first": 2, "second": 19}


def vote_all_through(walk):
    """Gives how many votes were shown beside a right answer, and how many were typed."""
    page, right, typed = walk.page, 0, 0
    present(walk)
    while "The end" not in walk.locator(".cw-walk-progress").inner_text():
        boxes = walk.get_by_role("spinbutton", name="Votes for").all()
        for hands, box in enumerate(boxes, start=5):
            box.fill(str(hands))
            typed += hands
        page.keyboard.press("PageDown")
        ticked = walk.locator(".cw-choice.cw-right .cw-votes")
        if boxes and not ticked.count():  # The odds lab plays some rounds first.
            page.keyboard.press("PageDown")
        if boxes:
            right += int(ticked.inner_text().split()[0])
    return right, typed


@pytest.mark.parametrize("game", ["tennis", "fourcard"])
def test_every_vote_in_a_demo_is_in_its_totals(exported, page, game):
    walk = exported(cw.demo(game))
    total = "{} of {} votes were right".format(*vote_all_through(walk))
    expect(status(walk)).to_contain_text(total)
    assert_fits(walk, upright=True)
    page.reload()
    expect(status(walk)).to_contain_text(total)


def test_every_vote_is_in_the_totals_in_a_notebook_too(notebook):
    walk = notebook.show("cw.demo('fourcard')")
    expect(status(walk)).to_contain_text("{} of {} votes".format(*vote_all_through(walk)))


def test_on_a_phone_the_name_stays_in_view_while_it_is_asked_about(exported, page):
    page.set_viewport_size({"width": 375, "height": 553})
    widget = exported(cw.Quiz("return: K from 2 3"))
    button(widget, "There is no return").click()
    button(widget, "Results").click()
    name = widget.get_by_role("textbox", name="Your name")
    name.fill("Zoë")
    button(widget, "Previous").click()
    expect(widget.get_by_role("alert")).to_contain_text("Whose are they?")
    expect(name).to_be_visible()
