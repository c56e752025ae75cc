"""Input as people really type and save it: read rightly, or refused by its cause."""

import io
import unicodedata
import zipfile

import pytest

import cardwidgets as cw
from cardwidgets import cli, fourcard, quiz, tennis
from tests.widgets.views import ask


def shots(text):
    return [str(shot) for shot in tennis.rally(text).shots]


def command(capsys, *words):
    code = cli.main([*map(str, words)])
    return code, *capsys.readouterr()


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("♠ 9 8 ♥ 5", "9♠ 8♠ 5♥"),
        ("♠9 8 ♥5 4", "9♠ 8♠ 5♥ 4♥"),
        ("spades 9 8, hearts 5", "9♠ 8♠ 5♥"),
        ("♠9 ♥5", "9♠ 5♥"),
        ("9 8 ♠ 5 ♥", "9 8♠ 5♥"),
        ("(9 8) 5", "9 8 5"),
    ],
)
def test_a_suit_goes_with_the_cards_that_it_was_meant_for(typed, meant):
    assert str(tennis.Shot(typed)) == meant


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("♠9 8♥ 5", "put each suit after its own card"),
        ("K, ♠9 8", "put each suit after its own card"),
        ("a) 5", '"a\\)" could be numbering'),
        ("2 3 2) 6 7", '"2\\)" could be numbering'),
        ("5, 1O, J", '"1O" has a letter for a digit. Did you mean 10'),
        ("l0♣", "Did you mean 10"),
        ("K IO", "Did you mean 10"),
    ],
)
def test_a_shot_is_refused_by_its_cause(typed, cause):
    with pytest.raises(cw.NotationError, match=cause):
        tennis.Shot(typed)


@pytest.mark.parametrize(
    "typed",
    [
        "1) 2 3 2) 6 7 3) Q",
        "1. 2 3 2. 6 7 3. Q",
        "(1) 2 3 (2) 6 7 (3) Q",
        "1) 2 3, 2) 6 7\n3) Q",
        "a) 2 3\nb) 6 7\nc) Q",
        "● 2 3\n● 6 7\n● Q",
        "Jack Smith: 2 3; Sam: 6 7; Q",
        "(2, 3)\n(6, 7)\nQ",
        "1. 2, 3\n2. 6, 7\n3. Q",
    ],
)
def test_a_numbered_rally_is_three_shots(typed):
    assert shots(typed) == ["2 3", "6 7", "Q"]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("Mika: 2 3 Sam: 6 7", "holds both cards and a name. Put a semicolon"),
        ("Mika: K Sam: A Mika: pass", "holds both cards and a name"),
        ("2 3 Sam: 6 7", "holds both cards and a name"),
        ("2 3,\n6, 7,\nQ", "Line 2: .* the commas could part cards or shots"),
        ("1) 2 3 3) 6 7", "could be numbering"),
        ("5, 1O, J", "Did you mean 10"),
        ("5, 8, pas", 'Did you mean "pass"'),
        ("5, 8, conceed", 'Did you mean "concede"'),
    ],
)
def test_a_rally_is_refused_by_its_cause(typed, cause):
    with pytest.raises(cw.CardError, match=cause):
        tennis.rally(typed)


MARKS = [
    "●",
    "\uf0b7\t",
    "·",
    "–",
    "(1)",
    "Q1.",
    "1.",
    "a)",
    "(b)",
    "A.",
    "iv)",
    "Question 2:",
    "o\t",
]


@pytest.mark.parametrize("mark", MARKS)
@pytest.mark.parametrize("between", ["\n", "\v", "\u2028"])
def test_a_pasted_list_of_questions_is_read_by_every_command(mark, between, tmp_path, capsys):
    lines = ["wins: 5 against 6", "fault: 2, 5, Q, 10", "score: circle 4 against circle 1"]
    (file := tmp_path / "list.txt").write_bytes(between.join(f"{mark} {s}" for s in lines).encode())
    assert quiz.load(file) == quiz.read(lines)
    assert quiz.question(f"{mark} 5 against 6").line == lines[0]
    assert command(capsys, "show", file) == (0, f"{quiz.read(lines)!r}\n", "")


@pytest.mark.parametrize("text", ["5♦", "9♦ 10♠", "Q♠ 5 9", "5 → A\n", "Zoë: 9♣ 5\nMo: 5 10♠"])
def test_a_short_file_in_utf_8_is_read_as_that(text):
    assert cw.loads(text.encode()) == tennis.rally(text)


def test_a_mark_may_touch_its_question_and_a_circle_is_no_bullet():
    assert quiz.question("1.wins: 5 against 6").line == "wins: 5 against 6"
    assert quiz.question("● 4 against ● 2").line == "score: circle 4 against circle 2"
    assert quiz.question("(5) against 6").line == "wins: 5 against 6"


def test_questions_that_could_pass_for_a_rally_are_a_quiz(tmp_path, capsys):
    (file := tmp_path / "two.txt").write_text("fault: 2, 5, Q, 10\nnext: 3, K\n")
    assert command(capsys, "export", file, "-o", tmp_path / "two.html")[0] == 0
    assert "<title>Quiz</title>" in (tmp_path / "two.html").read_text(encoding="utf-8")
    with pytest.raises(cw.RecordError, match=r"a quiz's questions, not a game.*cw\.quiz\.load"):
        cw.load(file)
    assert cw.loads("Next: 2\nSam: 5\nNext: Q").players == ("Next", "Sam")


def line(typed):
    return quiz.question(typed).line


def shot(typed):
    return str(tennis.Shot(typed))


# The text, and for each reading the words that tell how to write it, so written, and what it means.
TWO_READINGS = [
    (shot, "K D", ("write Kd", "Kd", "K♦"), ("write K Q", "K Q", "K Q")),
    (shot, "10 h", ("write 10h", "10h", "10♥"), ("write 10 K", "10 K", "10 K")),
    (shot, "5 and a 6", ('leave out the "a"', "5 and 6", "5 6"), ("A 6", "5 and A 6", "5 A 6")),
    (
        shots,
        "2, 3, Q\npass",
        ("Line 1: ", "2 3 Q\npass", ["2 3 Q"]),
        ("each on a line", "2\n3\nQ\npass", ["2", "3", "Q"]),
    ),
    (
        line,
        "wins: a 6 against a 7",
        ('leave out the "a"', "wins: 6 against 7", "wins: 6 against 7"),
        ("a capital: A 6", "wins: A 6 against A 7", "wins: A 6 against A 7"),
    ),
    (
        line,
        "wins: K against J (2)",
        ("leave the brackets out", "wins: K against J 2", "wins: K against J 2"),
        ("write (2 marks)", "wins: K against J (2 marks)", "wins: K against J"),
    ),
    (
        line,
        "return: K from J 9 [3]",
        ("leave the brackets out", "return: K from J 9 3", "return: K from J 9 3"),
        ("write (3 marks)", "return: K from J 9 (3 marks)", "return: K from J 9"),
    ),
]


@pytest.mark.parametrize(("read", "typed", "one", "other"), TWO_READINGS)
def test_two_readings_are_refused_with_how_to_write_each(read, typed, one, other):
    with pytest.raises(cw.NotationError) as refusal:
        read(typed)
    for advice, rewritten, meant in (one, other):
        assert advice in str(refusal.value)
        assert read(rewritten) == meant


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *(("KD", "K♦"), ("K d 6 c", "K♦ 6♣"), ("K d", "K♦"), ("K of D", "K♦"), ("king d", "K♦")),
        *(("Q D", "Q♦"), ("J D 5 D", "J♦ 5♦"), ("K H", "K♥")),
        *(("A 6", "A 6"), ("a 6 7", "A 6 7"), ("6 a", "6 A"), ("a6", "A 6"), ("an 8", "8")),
    ],
)
def test_one_plain_reading_is_taken(typed, meant):
    assert shot(typed) == meant


def test_brackets_that_can_only_hold_a_card_are_read_so():
    assert line("score: square 4 against square (2)") == "score: square 4 against square 2"
    assert line("wins: (K) against J (2)") == "wins: K against J 2"
    assert quiz.question("return: K from A 6").mark("play A 6").is_right


def test_a_refusal_in_a_list_names_its_line(capsys):
    with pytest.raises(cw.NotationError, match=r'^Line 2: In "K D", D could be diamonds'):
        quiz.read("5 against 6\nK D against J")
    code, out, err = command(capsys, "compare", "K D", "J")
    assert (code, out) == (1, "")
    assert err.startswith('cardwidgets: In "K D", D could be diamonds, or German or French')


@pytest.mark.parametrize("bullet", ["○\t", "○ ", "●\t", "■\t", "□ ", "◦\t", "❖\t", "o\t"])
def test_a_bullet_is_no_card(bullet):
    assert line(f"{bullet}9 against 10") == "wins: 9 against 10"
    assert line(f"{bullet}○ 4 against ○ 2") == "score: circle 4 against circle 2"
    assert line(f"{bullet}4 square against 2 square") == "score: square 4 against square 2"
    assert tennis.rally(f"{bullet}Ana: 2\n{bullet}Ben: 5").players == ("Ana", "Ben")


@pytest.mark.parametrize(
    ("first", "second", "why"),
    [("K K K", "K K", "only four Kings, not 5"), ("K♥", "K♥", "only one K♥")],
)
def test_shots_that_cannot_meet_are_compared_with_a_remark(first, second, why, capsys):
    remark = f"One deck cannot hold both of these shots. The deck holds {why}."
    comparer = cw.ShotComparer(first, second)
    assert comparer.verdict == tennis.compare(first, second)
    assert comparer._scene["notInOneDeck"] == remark
    assert remark in comparer._still()
    assert remark in command(capsys, "compare", first, second)[1]
    ask(comparer, "edit", second="Q♥")
    assert comparer._scene["notInOneDeck"] == ""


def records():
    tennis_game = tennis.play_out(tennis.Game(7, ("Zoë", "Ana Bell"))).at(5)
    tennis_game.caption(2, "Note: #1")
    rally = tennis.rally("2, 5, pass", ("Zoë", "Ana Bell"))
    return [tennis_game, rally, fourcard.play_out(fourcard.Game(7, ("Zoë", "Ana Bell")))]


@pytest.mark.parametrize("saved", records(), ids=["tennis", "rally", "fourcard"])
def test_a_record_opens_as_people_edit_and_paste_it(saved):
    text = saved.to_text()
    for name in ("Mr. Lee", "O’Neil", "Ana B.", "Kim #2", "Team: Red", "A very long name indeed"):
        assert cw.loads(text.replace("Zoë", name)).players == (name, "Ana Bell")
    for same in (
        text.replace("Ana Bell", "Ana\u00a0Bell", 1),
        text.replace(". Ana Bell", ". Ana\u00a0Bell", 1),
        unicodedata.normalize("NFD", text),
        text.replace("Zoë", unicodedata.normalize("NFD", "Zoë"), 1),
        f"Our best game\n\n{text}",
        f"Monday: the final\n{text}",
        f"Look at this:\n```text\n{text}```\nGood, no?",
    ):
        assert cw.loads(same).to_text() == text
    with pytest.raises(cw.RecordError, match='"rulez" is not a header'):
        cw.loads(f"Rulez: none\n{text}")
    with pytest.raises(cw.RecordError, match="A second record"):
        cw.loads(f"```\n{text}```\n```\n{text}```")


def zipped(name):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        archive.writestr(name, "<xml/>")
    return data.getvalue()


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (zipped("xl/workbook.xml"), "a workbook, a document or a zip. Save it as CSV"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "an old Excel workbook"),
        (rb"{\rtf1\ansi wins: K against J}", r"rich text format \(RTF\). Save it as plain text"),
        (b"%PDF-1.7", "a PDF"),
    ],
    ids=["xlsx", "xls", "rtf", "pdf"],
)
@pytest.mark.parametrize("open_it", [cw.load, quiz.load, quiz.load_results])
def test_a_document_is_named_for_what_it_is(content, said, open_it, tmp_path):
    (file := tmp_path / "file").write_bytes(content)
    with pytest.raises(cw.RecordError, match=said):
        open_it(file)


def test_one_of_our_files_is_named_where_another_was_wanted(tmp_path):
    results = quiz.Results("K vs J").save(tmp_path / "results.csv")
    with pytest.raises(cw.RecordError, match=r"a quiz's results, not a game.*load_results"):
        cw.load(results)
    with pytest.raises(cw.RecordError, match="a saved game, not a quiz's questions"):
        quiz.load(tennis.Game(1).save(tmp_path / "a.game"))


def test_a_set_of_questions_takes_lines():
    assert quiz.QuestionSet(["K vs J"]) == quiz.QuestionSet("K vs J") == quiz.read("K vs J")


def test_no_file_is_saved_over_with_another_kind(tmp_path):
    (questions := tmp_path / "questions").write_text("K vs J")
    (typed := tmp_path / "rally.txt").write_text("2, 5")
    results = quiz.Results("K vs J", "Kim").save(tmp_path / "Kim.csv")
    before = [file.read_bytes() for file in (questions, typed, results)]
    for save, file, lost in [
        (cw.publish.worksheet(quiz.load(questions)).save, questions, "a quiz's questions"),
        (quiz.Results("K vs J").save, questions, "a quiz's questions"),
        (cw.RallyStepper(cw.load(typed)).save_html, typed, "a text"),
        (quiz.merge(results).save, results, "a quiz's results"),
        (tennis.Game(1).save, results, "a quiz's results"),
    ]:
        with pytest.raises(cw.RecordError, match=f"would replace {lost}"):
            save(file)
    assert [file.read_bytes() for file in (questions, typed, results)] == before
    assert quiz.load(quiz.read("A vs 2").save(questions)) == quiz.read("A vs 2")


def test_a_read_only_file_is_not_replaced(tmp_path):
    file = tennis.Game(1).save(tmp_path / "a.game")
    file.chmod(0o444)
    with pytest.raises(cw.RecordError, match="read-only"):
        tennis.Game(2).save(file)
    assert cw.load(file).seed == 1


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: cw.RallyStepper("5", "8", "J"), TypeError, "positional arguments"),
        (lambda: cw.RallyStepper("5, 8", ("Mika", "Sam")), cw.CardError, "step must be a whole"),
        (lambda: cw.Markbook("a.csv", None, "c.csv"), TypeError, "positional arguments"),
    ],
)
def test_a_call_of_the_wrong_shape_is_refused(call, error, cause):
    with pytest.raises(error, match=cause):
        call()


def test_the_comparer_gives_both_readings_by_the_box():
    comparer = cw.ShotComparer("5", "6")
    ask(comparer, "edit", first="K D")
    first, second = comparer._scene["boxes"]
    assert "For the suit, write Kd. For a Queen, write K Q." in first["message"]
    assert (second["message"], str(comparer.verdict.first)) == ("", "5")


def test_in_a_box_for_one_shot_a_small_a_is_an_ace():
    comparer, shots, court = cw.ShotComparer(), cw.HierarchyMap("K, 2"), cw.RallyStepper()
    walk = cw.Walkthrough("# T\n```tennis\nBen: K\nYou: ? only A 4\n```")
    ask(comparer, "edit", first="a 4")
    ask(shots, "add", shot="a 4")
    ask(walk, "try", page=0, step=0, action="play", cards="a 4")
    assert ask(court, "keep", step=None, text="a 4") == ""
    assert (str(comparer.verdict.first), str(shots.shots[-1])) == ("A 4", "A 4")
    assert walk._tried["right"]
    assert "Ana: A 4" in court.to_walkthrough()
