"""Whatever happens to the notebook, the work in every widget is offered back."""

import re
from collections.abc import Callable
from typing import NamedTuple

import nbformat
from playwright.sync_api import expect

import cardwidgets as cw
from cardwidgets.widgets.base import Widget
from tests.browser.checks import button, status

RIGHT = "Both draw two cards, then Ana serves"


def press(widget, *names):
    for name in names:
        button(widget, name).click()


def discard_two(table):
    for index in (0, 1):
        table.get_by_role("group", name="Your hand").get_by_role("button").nth(index).click()
    press(table, "Discard")


def play_tennis(table):
    discard_two(table)
    expect(status(table)).to_contain_text(re.compile("Your (turn: choose cards|serve)"))


def play_from_here(steps):
    press(steps, "Menu", "Play from here", "I am Al")
    discard_two(steps)
    expect(button(steps, "I am Jo")).to_be_visible()


def predict(steps):
    press(steps, "Next")
    steps.locator(".cw-choice > button").first.click()


def experiment_and_count(lab):
    press(lab, "Deck and rules", "No wilds", "Use this deck and these rules")
    lab.get_by_role("textbox", name="My guess").fill("31")
    press(lab, "Lock in my guess", "Play 1,000")
    expect(status(lab)).to_contain_text("of 1,000 rounds")
    press(lab, "Class counts")
    lab.get_by_role("textbox", name="Who played").fill("<b>Sam")
    lab.get_by_role("textbox", name="Tie").fill("3")
    press(lab, "Add these counts")
    expect(button(lab, "Remove <b>Sam")).to_be_visible()
    lab.get_by_role("textbox", name="Who played").fill("Half typed")


def compare(comparer):
    comparer.get_by_role("textbox", name="First shot").fill("A 9")
    expect(status(comparer)).to_contain_text("Ace 9")
    press(comparer, "They match")


def add_and_guess(shots):
    shots.get_by_role("textbox", name="Your own shot").fill("7 7")
    press(shots, "Add")
    expect(button(shots, "Take it off the map")).to_be_visible()
    predict(shots)


def drop_results(book):
    results = cw.quiz.Results("A against K", "Ida")
    results.answer(1, "match")
    file = {"name": "ida.csv", "mimeType": "text/csv", "buffer": results.to_csv().encode()}
    book.locator("input[type=file]").first.set_input_files(file)
    expect(book.get_by_role("rowheader", name="Ida")).to_be_visible()


def serve_a_king(referee):
    press(referee, "Done", "Vic serves", "Add King", "Play")
    expect(status(referee)).to_contain_text("Vic serves K")
    press(referee, "Points only")


def prepare_and_mark(desk):
    press(desk, "Make the quiz")
    expect(desk).to_contain_text("A quiz of six questions")
    press(desk, "Marks")
    drop_results(desk)


class Case(NamedTuple):
    """A cell's widget, some work in it, how that is offered, and what Python holds of `w`."""

    made: str
    work: Callable
    offer: str
    held: str


CASES = [
    Case("TennisTable(players=('Kim', 'Bot'))", play_tennis, "Kim and Bot", "w.game.to_text()"),
    Case(
        "FourCardTable(players=('Mo', 'Lee'), opponent=None)",
        lambda table: press(table, "Mo: pick card 1"),
        "Mo and Lee",
        "w.game.to_text()",
    ),
    Case(
        "RallyStepper(cw.tennis.Game(3, ('Al', 'Jo')), opponent=None)",
        play_from_here,
        "Al and Jo",
        "w.continuation.to_text()",
    ),
    Case("RallyStepper('2, 3, K', predict=True, step=1)", predict, "guesses", "w._answers"),
    Case(
        "RoundStepper('square 4 against square 2', predict=True)", predict, "guesses", "w._answers"
    ),
    Case(
        "Quiz(['next: let', 'wins: A against K'], name='Zoë')",
        lambda quiz: press(quiz, RIGHT),
        "Answers by Zoë: 1 of 2",
        "w.results.to_csv()",
    ),
    Case(
        "first_game('tennis')",
        lambda walk: press(walk, "Hint", "Show me", "Play", "Next"),
        "page 1 of",
        "w.results.to_csv(), w._place['step']",
    ),
    Case(
        "OddsLab()",
        experiment_and_count,
        "counts of <b>Sam",
        "w.rules, w.tally.results, w._run['history'], w._answers, w._typed, "
        "w._work['files']['main']",
    ),
    Case("ShotComparer(reveal=False)", compare, "A 9 against", "w.first, w._answers"),
    Case("HierarchyMap('A, K, 2', predict=True)", add_and_guess, "7 7", "w.shots, w._answers"),
    Case(
        "Referee(players=('Uma', 'Vic'))",
        serve_a_king,
        "between Uma and Vic",
        "w._work, w.points_only",
    ),
    Case("Markbook()", drop_results, "One learner", "w._sheet"),
    Case(
        "Classroom()",
        prepare_and_mark,
        "Quiz 1.*One learner",
        "w._shelf, w._guests_unsaved['marks']['_work']",
    ),
]


def test_every_widget_has_a_case():
    public = (getattr(cw, name) for name in cw.__all__)
    widgets = [each for each in public if isinstance(each, type) and issubclass(each, Widget)]
    # Practice offers nothing: it goes on by itself, as test_practice.py shows.
    made = [cw.Practice(), *(eval(f"cw.{case.made}") for case in CASES)]
    assert {type(widget).__name__ for widget in made} == {each.__name__ for each in widgets}


def held(notebook):
    """A view may set some traits only after Python has answered, so each is given time."""
    notebook.page.wait_for_timeout(500)
    lines = (f"w = w{number}; print({case.held})" for number, case in enumerate(CASES))
    return notebook.python("\n".join(lines))


def resume_everything(notebook):
    notebook.run_all()
    expect(button(notebook.widgets, "Resume")).to_have_count(len(CASES))
    for widget, case in zip(notebook.widgets.all(), CASES, strict=True):
        offer = widget.locator(".cw-offer")
        expect(offer).to_contain_text(re.compile(rf"{case.offer}.*\d\d:\d\d"))
        press(widget, "Resume")
        expect(offer).to_have_count(0)
    return held(notebook)


def test_a_sitting_loses_nothing(lab, page):
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    sources = [f"w{number} = cw.{case.made}; w{number}" for number, case in enumerate(CASES)]
    cells = [nbformat.v4.new_code_cell(code) for code in ["import cardwidgets as cw", *sources]]
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=kernel), lab.folder / "own.ipynb")
    notebook = lab.open(page, "own.ipynb")
    for _ in range(2):  # What a cell sets up is no one's work.
        notebook.run_all()
        expect(notebook.widgets).to_have_count(len(CASES))
        expect(button(page, "Resume")).to_have_count(0)
    for widget, case in zip(notebook.widgets.all(), CASES, strict=True):
        case.work(widget)
    done = held(notebook)

    assert resume_everything(notebook) == done

    page.reload()  # Nothing has been saved.
    notebook.wait_for_kernel()
    assert resume_everything(notebook) == done

    notebook.restart_kernel()
    assert resume_everything(notebook) == done

    notebook.command("docmanager:save")
    notebook.shut_down()
    tomorrow = page.context.new_page()
    tomorrow.clock.set_system_time(page.evaluate("Date.now()") / 1000 + 24 * 60 * 60)
    page.close()
    notebook = lab.open(tomorrow, "own.ipynb")
    assert resume_everything(notebook) == done
    notebook.shut_down()
