"""Kept work: taking it back, whose it is, and where storage or Python cannot be relied on."""

import json
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect

import cardwidgets as cw
from tests.browser.checks import assert_accessible, assert_fits, button, in_menu, status
from tests.browser.test_sitting import RIGHT, drop_results, experiment_and_count, predict, press

FULL = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"
BLOCKED = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('No') } })"
TABLE = "t = cw.FourCardTable(players=('Mo', 'Lee'), opponent=None); t"
QUIZ = "cw.Quiz(['next: let'])"


def stored(page, where):
    return json.dumps(page.evaluate(f"({{ ...{where} }})"))


@contextmanager
def environment(notebook, **variables):
    notebook.python(f"import os; os.environ.update({variables!r})")
    try:
        yield
    finally:
        notebook.python(f"for name in {[*variables]!r}: del os.environ[name]")


def test_a_new_game_is_taken_back_and_old_work_can_be_forgotten(notebook):
    table = notebook.show(TABLE)
    press(table, "Mo: pick card 2")
    notebook.wait_until("t.game.moves")
    record = notebook.python("print(t.game.to_text())")
    press(table, "New game", "Two people", "Lee: pick card 1")
    notebook.page.set_viewport_size({"width": 360, "height": 800})
    assert_fits(table)
    assert_accessible(table)
    heights = [each.bounding_box()["height"] for each in table.locator(".cw-offer > *").all()]
    assert table.locator(".cw-offer").bounding_box()["height"] < 1.5 * max(heights) < 60
    button(table, "Resume").dblclick()
    notebook.wait_until(f"t.game.to_text().strip() == {record!r}")

    # Both games are kept, for this cell alone.
    notebook.run(TABLE, "cw.FourCardTable()")
    expect(button(notebook.widgets, "Resume")).to_have_count(1)
    expect(in_menu(table, "Forget it")).to_have_count(2)
    assert_accessible(table)
    for left in (1, 0):
        in_menu(table, "Forget it").first.click()
        expect(in_menu(table, "Forget it")).to_have_count(left)
    assert "Lee" not in stored(notebook.page, "localStorage")


def test_resume_waits_behind_a_pending_request(notebook):
    press(notebook.show(TABLE), "Mo: pick card 2")
    notebook.wait_until("t.game.moves")
    record = notebook.python("print(t.game.to_text())")
    table = notebook.show(TABLE)
    expect(button(table, "Resume")).to_be_visible()
    notebook.start("import time; time.sleep(2)")
    press(table, "Mo: pick card 3", "Resume")
    notebook.wait_until(f"t.game.to_text().strip() == {record!r}")


def test_work_that_python_refuses_stays_kept(notebook):
    press(notebook.show(TABLE), "Mo: pick card 2")
    notebook.wait_until("t.game.moves")
    table = notebook.show(TABLE)
    notebook.python("t._resume = lambda files: 1 / 0")
    press(table, "Resume")
    expect(table.get_by_role("alert")).to_be_visible()
    expect(button(notebook.show(TABLE), "Resume")).to_be_visible()


def test_whatever_a_lab_loses_can_be_taken_back(notebook):
    lab = notebook.show("w = cw.OddsLab(); w")
    experiment_and_count(lab)
    held = "w.rules, w.tally.results, w._answers, len(w._pairs)"
    before = notebook.python(f"print(({held}))")
    for names in [
        ("Class counts", "Remove <b>Sam"),
        ("Experiment", "Start again"),
        ("Deck and rules", "One of each", "Use this deck and these rules"),
    ]:
        press(lab, *names)
        notebook.wait_until(f"str(({held})) != {before!r}")
        press(lab, "Resume")
        notebook.wait_until(f"str(({held})) == {before!r}")


def test_so_can_a_maps_shots_and_guesses(notebook):
    shots = notebook.show("w = cw.HierarchyMap('A, K, 2', predict=True); w")
    shots.get_by_role("textbox", name="Your own shot").fill("7")
    press(shots, "Add")
    expect(button(shots, "Take it off the map")).to_be_visible()
    predict(shots)
    whole = "len(w.shots) == 4 and w.predict and len(w._answers) == 1"
    for name in ("Predict", "Reset the shots"):
        notebook.wait_until(whole)
        press(shots, name)
        notebook.wait_until(f"not ({whole})")
        press(shots, "Resume")
    notebook.wait_until(whole)


def test_a_markbook_outlives_clear_and_python(notebook):
    page = notebook.page
    book = notebook.show("cw.Markbook()")
    drop_results(book)
    in_menu(book, "Clear").click()
    expect(status(book)).to_contain_text("Drop a class's results")
    press(book, "Resume")
    expect(book.get_by_role("rowheader", name="Ida")).to_be_visible()

    notebook.restart_kernel()
    notebook.command("notebook:create-output-view")
    late = page.locator(".jp-LinkedOutputView .cardwidgets")
    expect(status(late)).to_contain_text("never saved in the notebook")
    with page.expect_download() as download:
        press(late, "Download")
    assert "Ida" in Path(download.value.path()).read_text(encoding="utf-8")
    notebook.command("application:close")
    press(notebook.show("cw.Markbook()"), "Resume")
    expect(book.get_by_role("rowheader", name="Ida")).to_be_visible()

    # Answers need no Python to be kept.
    comparer = notebook.show("w = cw.ShotComparer(reveal=False); w")
    notebook.restart_kernel()
    press(comparer, "They match")
    press(notebook.show("w = cw.ShotComparer(reveal=False); w"), "Resume")
    notebook.wait_until("list(w._answers.values()) == [2]")


def test_a_game_on_a_walkthroughs_page_is_offered_after_the_walkthrough(notebook):
    cell = "w = cw.Walkthrough('# W\\n## Play\\n```play\\nfourcard\\n```\\n## More'); w"
    walk = notebook.show(cell)
    press(walk, "You: pick card 1")
    expect(in_menu(walk, "Undo")).to_be_enabled()
    press(walk, "Next")
    notebook.run(cell)
    expect(walk.locator(".cw-offer")).to_have_count(2)
    expect(button(walk, "Resume")).to_have_count(1)
    press(walk, "Not now", "Resume")
    expect(in_menu(walk, "Undo")).to_be_enabled()


def test_each_user_of_a_hub_has_their_own_work_and_name(notebook):
    for user, name, offers in [("kim", "", 0), ("mo", "", 0), ("kim", "Kim", 1)]:
        with environment(notebook, JUPYTERHUB_USER=user):
            quiz = notebook.show(QUIZ)
        expect(button(quiz, "Question 1: to do")).to_be_visible()
        expect(quiz.get_by_label("Your name")).to_have_value(name)
        expect(button(quiz, "Resume")).to_have_count(offers)
        quiz.get_by_label("Your name").fill(user.title())
        press(quiz, RIGHT)


def test_on_binder_names_go_with_the_tab_and_the_file_is_offered(notebook):
    page, cells = notebook.page, ("cw.Quiz(['next: let'])", "cw.Markbook()", "cw.OddsLab()")
    with environment(notebook, BINDER_LAUNCH_HOST="https://example.org", JUPYTERHUB_USER="one"):
        notebook.show(*cells)
    quiz, book, lab = (notebook.widgets.nth(place) for place in range(3))
    quiz.get_by_label("Your name").fill("Kim")
    expect(button(quiz, "Download")).to_have_count(0)
    press(quiz, RIGHT)
    expect(quiz).to_contain_text("Binder will not keep your work")
    with page.expect_download() as download:
        press(quiz, "Download")
    assert cw.quiz.load_results(download.value.path()).name == "Kim"
    drop_results(book)
    experiment_and_count(lab)
    for name in ("Kim", "Ida", "Sam"):
        assert name in stored(page, "sessionStorage")
        assert name not in stored(page, "localStorage")
    with environment(notebook, BINDER_LAUNCH_HOST="https://example.org", JUPYTERHUB_USER="two"):
        notebook.run_all()
    expect(button(notebook.widgets, "Resume")).to_have_count(3)


def test_an_edited_cell_offers_its_work_and_a_twin_cell_does_not(notebook):
    cell = "cw.FourCardTable(opponent=None)"
    button(notebook.show(cell, cell), "Ana: pick card 1").click()
    expect(button(notebook.widgets.first, "Undo")).to_be_enabled()
    run = """([index, source]) => {
        const { content } = window.jupyterapp.shell.currentWidget;
        content.activeCellIndex = index;
        content.activeCell.model.sharedModel.setSource(source);
    }"""
    for index, source in [(1, cell), (0, "cw.FourCardTable(seed=2)")]:
        notebook.page.evaluate(run, [index, source])
        notebook.command("notebook:run-cell")
        expect(status(notebook.widgets)).to_have_count(2)
        expect(button(notebook.widgets, "Resume")).to_have_count(1 - index)


def test_twin_cells_each_offer_their_own_work(notebook):
    cell = "cw.FourCardTable(opponent=None)"
    notebook.show(cell, cell)
    names = ["Ana", "Ben"]
    for place, name in enumerate(names):
        button(notebook.widgets.nth(place), f"{name}: pick card 1").click()
        expect(button(notebook.widgets.nth(place), "Undo")).to_be_enabled()
    notebook.run_all()
    for place, waiting in enumerate(reversed(names)):
        table = notebook.widgets.nth(place)
        button(table, "Resume").click()
        expect(button(table, "Undo")).to_be_enabled()
        expect(button(table, f"{waiting}: pick card 1")).to_be_enabled()


def answer_then_reopen(page, address):
    page.goto(address)
    button(page, RIGHT).click()
    expect(status(page)).to_contain_text("Right!")
    later = page.context.new_page()
    later.goto(address)
    expect(status(later)).to_have_count(1)
    return later


@pytest.fixture
def quiz_page(tmp_path):
    return cw.Quiz(["next: let"]).save_html(tmp_path / "quiz.html").as_uri()


def test_an_exported_quiz_is_kept_for_thirty_days(page, quiz_page):
    later = answer_then_reopen(page, quiz_page)
    button(later, "Resume").click()
    expect(status(later)).to_contain_text("Right!")
    now = page.evaluate("Date.now()") / 1000
    for days, offers in [(29, 1), (31, 0)]:
        page.context.clock.set_fixed_time(now + days * 24 * 60 * 60)
        visit = page.context.new_page()
        visit.goto(quiz_page)
        expect(status(visit)).to_have_count(1)
        expect(button(visit, "Resume")).to_have_count(offers)
    assert visit.evaluate("localStorage.length") == 0


@pytest.mark.parametrize("trouble", [FULL, BLOCKED], ids=["full", "blocked"])
def test_without_storage_work_lasts_as_long_as_the_page(page, quiz_page, trouble):
    page.context.add_init_script(trouble)
    expect(button(answer_then_reopen(page, quiz_page), "Resume")).to_have_count(0)
    expect(page.get_by_text("storage is full or turned off")).to_be_visible()
    expect(button(page, "Download")).to_be_visible()
    for name in ("Next", "Start again", "Yes, clear them", "Resume"):
        button(page, name).click()
    expect(page.locator(".cardwidgets")).to_contain_text("You got 1 of 1 right")
