import os
import subprocess
import sys

import nbformat
import pytest

import cardwidgets as cw
from cardwidgets import fourcard, tennis
from cardwidgets.cli import main
from cardwidgets.publish.lessons import copy_lessons, lesson_paths
from cardwidgets.walkthrough.model import Document
from tests.tennis.test_notation import READ
from tests.tennis.test_records import SAVED_AS
from tests.walkthrough.test_reading import SAMPLE


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def command(*words):
        assert main(words) == 0
        return capsys.readouterr().out

    return command


def test_compare(run):
    assert run("compare", "K 6", "J Q").splitlines() == [
        "J Q beats K 6: it has two face cards against one, so the 6 doesn't count.",
        "Printed rule: more-faces.",
    ]
    assert run("compare", "9", "5 6", "--rules", "number=highest").startswith("9 beats 5 6")


def test_compare_reads_shots_however_they_are_typed(run):
    for meant, ways in READ.items():
        for typed in (way for way in ways if isinstance(way, str)):
            assert run("compare", typed, meant).startswith(f"{meant} matches {meant}:")


@pytest.mark.parametrize("way", SAVED_AS)
def test_show_tells_a_typed_rally(run, tmp_path, way):
    (tmp_path / "rally.txt").write_bytes(SAVED_AS[way]("Zoë: 6 7  # high\nBen: 2 3\n"))
    told = run("show", "rally.txt")
    assert "1. Zoë serves 6 7. Any shot will do as a serve.\n   # high\n2. Fault!" in told


def test_show_tells_either_game(run):
    tennis.play_out(tennis.Game(seed=3, rules=tennis.Rules(2))).save("tennis.game")
    assert run("show", "tennis.game").endswith("Ana 0, Ben 2. Ben has won.\n")
    fourcard.play_out(fourcard.Game(seed=7)).save("four.game")
    assert "Round 5: " in run("show", "four.game")


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("2 3, 6 7, pass", "Catgirl Tennis, step by step"),
        (tennis.play_out(tennis.Game(seed=1)).to_text(), "Catgirl Tennis, step by step"),
        (fourcard.play_out(fourcard.Game(seed=1)).to_text(), "4 Card!"),
        ("Title: Faces\nwins: K 6 against J Q", "Faces"),
        (cw.quiz.generate(3, seed=1, title="Made").to_text(), "Made"),
    ],
    ids=["rally", "tennis", "fourcard", "questions", "saved questions"],
)
def test_export_writes_one_small_page(run, tmp_path, text, title):
    (tmp_path / "source").write_text(text, encoding="utf-8")
    run("export", "source", "-o", "page.html")
    page = (tmp_path / "page.html").read_bytes()
    assert f"<title>{title}" in page.decode()
    assert len(page) < 500_000


def test_a_walkthroughs_file_is_shown_and_exported(run, tmp_path):
    (tmp_path / "notes.txt").write_text(SAMPLE, encoding="utf-8")
    told = [line.strip() for line in run("show", "notes.txt").splitlines()]
    assert "You: 8♣ 6♣ 4♣ 2♣  # It takes four cards to answer." in told
    run("export", "notes.txt", "-o", "page.html")
    page = (tmp_path / "page.html").read_bytes()
    assert b"<title>Save your Queen" in page
    assert len(page) < 1_000_000


def test_print_writes_each_printable(run, tmp_path):
    (tmp_path / "questions").write_text("wins: K 6 against J Q")
    (tmp_path / "lesson.md").write_text("# Week 1\n```puzzle\n2 shots, seed 7\n```")
    wanted = {
        ("puzzles", "--count", "1", "--shots", "2", "--seed", "x"): "2 shots, seed x-1",
        ("puzzles", "--count", "1", "--rules", "one_suit=true"): "share a suit",
        ("puzzles", "lesson.md"): "Week 1: answers",
        ("tennis-rules",): "Catgirl Tennis",
        ("fourcard-rules",): "Ross Accarrino",
        ("tennis-rules", "--rules", "points_to_win=17"): "17",
        ("deck",): "triangle",
        ("deck", "--deck", "shapes=star moon", "--backs"): "moon",
        ("worksheet", "questions"): "Which shot wins",
        ("answer-key", "questions"): "doesn't count",
    }
    for words, sign in wanted.items():
        run("print", *words, "-o", "page.html")
        assert sign in (tmp_path / "page.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (("compare", "A K", "2"), "an Ace cannot go with a face card"),
        (("compare", "11", "2"), "Did you mean J?"),
        (("compare", "K\nx", "2"), '"x"'),
        (("compare", "K " * 501, "2"), "1,000 characters"),
        (("compare", "K", "6", "J"), "unrecognized arguments: J"),
        (("compare", "K", "6", "--rules", "numbr=sum"), 'Did you mean "number"'),
        (("show", "missing.game"), "no such file"),
        (("show", "cut.game"), "Line 2: The record is cut short"),
        (("export", "cut.game", "-o", "page.html"), "cut short"),
        (("export", "cut.game", "-o", "cut.game"), "would replace the file"),
        (("link", "cut.game", "--site", "example.org"), "cut short"),
        (("link", "cut.game", "--site", "file:///cards"), "the site's address"),
        (("print", "worksheet", "-o", "page.html"), "required: file"),
        (("print", "puzzles", "--shots", "4", "-o", "page.html"), "from 1 to 3"),
        (("print", "puzzles", "cut.game", "--seed", "4", "-o", "page.html"), "its own puzzles"),
        (("lab", "cut.game"), "Cannot copy the lessons"),
        (("binder-link", "nonsense"), "nonsense"),
        (("juggle",), "invalid choice"),
        ((), "COMMAND"),
    ],
)
def test_a_refusal_is_one_line_and_leaves_no_file(capsys, tmp_path, monkeypatch, words, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "cut.game").write_text("Format: cardwidgets 1\nGame: Catgirl")
    assert main(words) == 1
    out, err = capsys.readouterr()
    assert (out, err.count("\n"), cause in err) == ("", 1, True)
    assert [file.name for file in tmp_path.iterdir()] == ["cut.game"]


def test_a_console_with_no_suits_gets_letters():
    command = [sys.executable, "-m", "cardwidgets", "compare", "Kc", "Ah"]
    told = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert told.startswith(b"Ah beats Kc")


def test_a_console_with_no_locale_keeps_accents(tmp_path):
    (tmp_path / "mine.md").write_text("# Zoë\n## Page\n```map\n```", encoding="utf-8")
    command = [sys.executable, "-m", "cardwidgets", "show", tmp_path / "mine.md"]
    told = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert told.decode().splitlines() == ["Zoë", "", "1. Page", "    The map of shots."]


def test_a_lesson_that_was_only_run_and_saved_is_not_an_edit(tmp_path, monkeypatch):
    copy_lessons(tmp_path / "work")
    run, edited = (tmp_path / "work" / path.name for path in lesson_paths()[:2])
    for copy, added in ((run, ""), (edited, "mine = 1")):
        lesson = nbformat.read(copy, as_version=4)
        cell = next(cell for cell in lesson.cells if cell.cell_type == "code")
        cell.outputs = [nbformat.v4.new_output("stream", text="a result")]
        lesson.cells.append(nbformat.v4.new_code_cell(added))
        nbformat.write(lesson, copy)
    assert copy_lessons(tmp_path / "work") == [edited]
    assert "a result" in run.read_text(encoding="utf-8")
    (tmp_path / run.name).write_text("a later release")
    monkeypatch.setattr("cardwidgets.publish.lessons.lesson_paths", lambda: [tmp_path / run.name])
    assert (copy_lessons(tmp_path / "work"), run.read_text()) == ([], "a later release")


def test_lessons_are_copied_and_updated_but_never_over_an_edit(tmp_path, monkeypatch):
    assert copy_lessons(tmp_path / "work") == []
    edited, untouched, deleted = (tmp_path / "work" / path.name for path in lesson_paths()[:3])
    edited.write_text("my own")
    deleted.unlink()
    newer = [tmp_path / copy.name for copy in (edited, untouched, deleted)]
    for lesson in newer:
        lesson.write_text("a later release")
    monkeypatch.setattr("cardwidgets.publish.lessons.lesson_paths", lambda: newer)
    assert copy_lessons(tmp_path / "work") == [edited]
    assert [copy.read_text() for copy in (edited, untouched, deleted)] == [
        "my own",
        "a later release",
        "a later release",
    ]


@pytest.mark.parametrize(
    ("words", "folder", "passed"),
    [
        ("--port 18931", "cardwidgets-lessons", ["--port", "18931"]),
        ("--port=18931 7b", "7b", ["--port=18931"]),
        ("--no-browser 7b --ip 127.0.0.1", "7b", ["--no-browser", "--ip", "127.0.0.1"]),
        ("--ServerApp.token abc -y 7b", "7b", ["--ServerApp.token", "abc", "-y"]),
    ],
)
def test_an_options_value_is_not_the_folder(words, folder, passed, tmp_path, monkeypatch):
    started = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("JUPYTER_CONFIG_PATH", "")
    monkeypatch.setattr("jupyterlab.labapp.main", lambda argv: started.extend(argv))
    assert main(["lab", *words.split()]) == 0
    assert [made.name for made in tmp_path.iterdir()] == [folder]
    assert started[-len(passed) :] == passed


@pytest.mark.parametrize(
    "command", [["show"], ["export", "-o", "page.html"], ["link", "--site", "example.org"]]
)
def test_a_walkthrough_is_read_once(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "faces.md").write_text("# Faces\n## One\n```compare\nK against 9\n```\n")
    made, make = [], Document.__init__
    monkeypatch.setattr(Document, "__init__", lambda *a, **k: made.append(make(*a, **k)))
    assert main([*command, "faces.md"]) == 0
    assert len(made) == 1
