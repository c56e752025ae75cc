"""Taking a quiz: in JupyterLab, on a projector, after the kernel has gone, and from a file."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import cardwidgets as cw
from cardwidgets import quiz
from cardwidgets.publish.worksheets import answer_key, worksheet
from cardwidgets.quiz.results.results_files import parse_results
from cardwidgets.scenes.quiz.asked import asked_scene
from tests.browser.checks import (
    PROJECTORS,
    assert_accessible,
    assert_fits,
    button,
    by_keyboard,
    in_menu,
    present,
    status,
)
from tests.browser.needs import ROOT, need, run
from tests.quiz.classes import ONE

EVERY_KIND = [
    "wins: K 2 against J 8",
    "return: K 6 from J Q 2",
    "fault: </script>: 2 3; Zoë, 李: Q; </script>: 10",
    "next: let",
    "score: square 4 against square 2",
]
ANSWERS = ["first because king-over-jack", "play J Q", "shot 3", "both-draw", "score 4 to 2"]


def take_every_kind(widget, press):
    """Answer as in ANSWERS. `press` works a button: by mouse, by finger or by keyboard."""

    def choose(*names):
        for name in names:
            press(button(widget, name))

    expect(status(widget)).to_be_empty()
    assert "beats" not in widget.inner_html()
    choose("K 2 wins", "A higher face card wins")
    expect(status(widget)).to_contain_text(re.compile("Not quite.*J 8 beats K 2.*King over Jack"))
    choose("Next", "Jack", "Queen", "Play J Q")
    expect(status(widget)).to_contain_text("Right! J Q beats K 6")
    choose("Next")
    expect(widget).to_contain_text("2. Zoë, 李")
    expect(widget).to_contain_text("3. </script>")
    choose("Shot 3: 10")
    expect(status(widget)).to_contain_text("Right! Shot 3 is a fault")
    choose("Next", "Both draw two cards, then Ana serves")
    expect(status(widget)).to_contain_text("Right!")
    choose("Next", "Ana 4, Ben 2")
    expect(status(widget)).to_contain_text("Not quite. That gives points to both cards")
    choose("Next")
    expect(widget).to_contain_text("You got 3 of 5 right")
    expect(widget.get_by_role("row", name="Same shape")).to_contain_text("0 of 1")


def expected_file(name, title=None, attempt=ONE):
    results = quiz.Results(quiz.read(EVERY_KIND, title), name)
    results.attempt = attempt
    for number, answer in enumerate(ANSWERS, start=1):
        results.answer(number, answer)
    return results.to_csv().encode()


def download(widget, unnamed=False):
    with widget.page.expect_download() as started:
        in_menu(widget, "Download").click()
        if unnamed:
            button(widget, "Save it with no name").click()
    return Path(started.value.path()).read_bytes()


def open_file(widget, content):
    with widget.page.expect_file_chooser() as chooser:
        in_menu(widget, "Open").click()
    chooser.value.set_files({"name": "results.csv", "mimeType": "text/csv", "buffer": content})


def test_every_kind_in_lab_and_then_practice(notebook):
    widget = notebook.show(f"w = cw.Quiz({EVERY_KIND!r}); w")
    widget.get_by_role("textbox", name="Your name").press_sequentially("Zoë b, 李", delay=20)
    take_every_kind(widget, lambda target: target.click())
    notebook.wait_until("w.results.score == (3, 5) and w.step == 5 and w.name == 'Zoë b, 李'")
    assert download(widget) == expected_file(
        "Zoë b, 李", None, notebook.python("print(w.results.attempt)")
    )

    button(widget, "Practise what I missed").click()
    expect(widget).to_contain_text("get two right in a row to finish this rule")
    notebook.theme("Dark")
    for step in range(5, 9):
        notebook.wait_until(f"len(w.results.entries) == {step + 1}")
        line = notebook.python(f"print(w.results.entries[{step}].question.line)")
        answer_rightly(widget, quiz.question(line))
        assert_accessible(widget)
        button(widget, "Next").click()
    expect(status(widget)).to_have_text("Every rule that you missed is now mastered.")
    assert_accessible(widget)

    button(widget, "Start again").click()
    expect(widget.get_by_label("Whose turn is it now?")).to_be_focused()
    widget.page.keyboard.type("Mo")
    button(widget, "Yes, clear them").click()
    expect(button(widget, "Question 1: to do")).to_have_attribute("aria-current", "step")
    notebook.wait_until("w.results.name == 'Mo' and w.results.score[0] == 0")

    open_file(widget, expected_file("Zoë")[3:].decode().encode("cp1252", errors="replace"))
    expect(widget).to_contain_text("not saved as UTF-8")
    button(widget, "OK").click()
    expect(widget).not_to_contain_text("UTF-8")


def test_download_asks_for_a_name_if_there_is_none(notebook):
    widget = notebook.show("cw.Quiz(['A against 2'])")
    in_menu(widget, "Download").click()
    expect(widget.get_by_label("Whose answers are these?")).to_be_focused()
    widget.page.keyboard.type("Zoë")
    with widget.page.expect_download() as started:
        widget.page.keyboard.press("Enter")
    assert quiz.load_results(started.value.path()).name == "Zoë"
    expect(button(widget, "Menu")).to_have_attribute("aria-expanded", "false")
    in_menu(widget, "Download").press("Enter")
    expect(button(widget, "Menu")).to_be_focused()


def answer_rightly(widget, question):
    code, _, reason = question.solution.code.partition(" because ")
    choices = widget.locator(".cw-choice > button")
    if code.startswith("play "):
        for card in question.solution.verdict.second:
            button(widget, card.name).click()
        widget.get_by_role("button", name="Play").click()
    elif code == "no return":
        button(widget, "There is no return").click()
    else:
        choices.nth([choice.code for choice in question.choices].index(code)).click()
    if reason:
        button(widget, dict(question.reasons)[reason]).click()
    expect(status(widget)).to_contain_text("Right!")


def test_two_views_agree_on_a_large_hand_and_a_double_click_answers_once(notebook):
    first = notebook.show("w = cw.Quiz(['K vs 2', 'return: K from 2 3 4 5 6 7 8']); w", "w")
    second = notebook.widgets.nth(1)
    button(first, "K wins").dblclick()
    expect(first).to_contain_text("You say K wins.")
    button(first, "Next").click()
    for name in ("2", "3", "4", "8", "Play 2 3 4 8"):
        button(second, name).click()
    expect(status(first)).to_contain_text("Right! 2 3 4 8 beats K")
    assert notebook.python("print([e.is_done for e in w.results.entries])") == "[False, True]"


def test_nothing_is_lost_when_the_kernel_stops(notebook):
    widget = notebook.show(f"cw.Quiz({EVERY_KIND!r}, name='=1+1')")
    for name in ("They match", "Next"):
        button(widget, name).click()
    notebook.restart_kernel()
    button(widget, "There is no return").click()
    expect(widget.get_by_role("alert")).to_contain_text(re.compile("stopped.*Menu.*Download"))
    expect(status(widget)).to_contain_text("Not quite. There is a return.")
    saved = download(widget)

    widget = notebook.show("w = cw.Quiz(cw.quiz.generate()); w")
    open_file(widget, saved)
    expect(widget).to_contain_text("Question 3 of 5")
    expect(widget.get_by_role("textbox", name="Your name")).to_have_value("=1+1")
    open_file(widget, saved[:-40])
    expect(widget.get_by_role("alert")).to_contain_text("Line 6: This row is cut short")
    button(widget, "Shot 3: 10").click()
    notebook.wait_until("w.results.score == (1, 5)")


def test_every_kind_from_a_file_by_keyboard_alone(exported):
    widget = exported(cw.Quiz(EVERY_KIND, title="</script>=1", practice=True))
    widget.page.keyboard.press("Tab")
    take_every_kind(widget, by_keyboard)
    expect(widget.get_by_role("button", name="Practise")).to_have_count(0)
    widget.get_by_role("textbox", name="Your name").fill("Al")
    button(widget, "They are mine").click()
    files = {}
    for name in ("=1+1", "Zoë, 李", "Kim", "007", "may 3", "True", '"Jo"', "＝1", "😀", "'t"):
        widget.get_by_role("textbox", name="Your name").fill(name)
        button(widget, "Mine: change my name").click()
        files[name] = download(widget)
    attempt = parse_results(files["Kim"]).attempt
    assert files == {name: expected_file(name, "</script>=1", attempt) for name in files}


def test_every_kind_by_touch_on_a_phone(exported, page):
    page.set_viewport_size({"width": 360, "height": 700})
    widget = exported(cw.Quiz(EVERY_KIND))

    def tap(target):
        assert_fits(widget)
        if target.inner_text() == "Next":
            assert_accessible(widget)
        target.tap()

    take_every_kind(widget, tap)
    assert_accessible(widget)


@pytest.mark.smoke
def test_an_exported_quiz_survives_a_reload_and_opens_its_own_results(exported, page):
    widget = exported(cw.Quiz(EVERY_KIND))
    button(widget, "They match").click()
    page.reload()
    expect(button(widget, "Question 1: wrong")).to_be_visible()
    expect(button(widget, "Resume")).to_have_count(0)
    whole = expected_file("=1+1")
    for content, cause in [
        (b"eggs,2", "not a quiz's results"),
        (whole[:-30], "cut short at question 5"),
        (quiz.Results("K vs 2").to_csv().encode(), "another quiz"),
    ]:
        open_file(widget, content)
        expect(widget.get_by_role("alert")).to_contain_text(cause)
    expect(status(widget)).to_contain_text("These two are not equal")
    open_file(widget, whole)
    expect(widget).to_contain_text("You got 3 of 5 right")
    assert download(widget) == whole


def test_every_kind_is_drawn_and_answered_from_a_scene_with_no_answer(page, tmp_path):
    need("npm")
    source, script = ROOT / "tests" / "quiz" / "asked_alone.tsx", tmp_path / "asked.js"
    options = ("--bundle", "--jsx=automatic", "--jsx-import-source=preact", "--loader:.css=empty")
    run("npx", "--no", "--", "esbuild", source, *options, f"--outfile={script}", cwd=ROOT)
    scenes = [asked_scene(question) for question in quiz.read(EVERY_KIND)]
    page.evaluate("(text) => { window.questions = JSON.parse(text) }", json.dumps(scenes))
    page.add_script_tag(path=script)
    expect(page.locator("section").first).to_contain_text("Which shot wins?")
    presses = [
        ("K 2 wins", "A higher face card wins"),
        ("Jack", "Queen", "Play J Q"),
        ("Shot 3: 10",),
        ("Both draw two cards, then Ana serves",),
        ("Ana 4, Ben 2",),
    ]
    for section, names in zip(page.locator("section").all(), presses, strict=True):
        for name in names:
            button(section, name).click()
    assert page.evaluate("answers") == ANSWERS


@pytest.mark.parametrize(("width", "height"), PROJECTORS)
def test_a_clicker_and_a_show_of_hands_run_it_on_a_projector(exported, page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    longest = "fault: 2 3, 6 7, Q, K 2, J Q, A, 2 3 4 5, 9 10 8 7"
    widget = exported(cw.Quiz([*EVERY_KIND, longest]))
    present(widget)
    widget.get_by_role("spinbutton", name="Votes for: K 2 wins").fill("17")
    widget.get_by_role("spinbutton", name="Votes for: J 8 wins").fill("9")
    assert_accessible(widget)
    for number in range(1, 7):
        expect(widget).to_contain_text(f"Question {number} of 6")
        expect(status(widget)).to_be_empty()
        assert_fits(widget, upright=True)
        page.keyboard.press("PageDown")
        expect(status(widget)).not_to_be_empty()
        assert_fits(widget, upright=True)
        if number == 1:
            expect(widget).to_contain_text(re.compile("King over Jack.*17 votes.*9 votes"))
            assert_accessible(widget)
        page.keyboard.press("PageDown")
    expect(widget).to_contain_text("9 of 26 votes were right")
    page.keyboard.press("PageUp")
    expect(widget).to_contain_text("Question 6 of 6")
    assert b'"revealed","","","first=17, second=9"' in download(widget, unnamed=True)


@pytest.mark.parametrize("printable", [worksheet, answer_key])
def test_ten_questions_print_on_two_pages_of_either_paper(page, printable):
    page.set_content(printable(quiz.generate(seed=1)).html)
    page.emulate_media(media="print")
    assert_fits(page.locator(".sheet"))
    for paper in ("A4", "Letter"):
        assert 1 <= len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) <= 2
